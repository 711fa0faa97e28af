"""Faults that are the user's to mend."""

import difflib
from collections.abc import Iterable

from .language import tr

_LONGEST_QUOTE = 40


class UserError(Exception):
    """Its message names the cause and the fix, and is printed without a traceback."""


def quoted(value: object) -> str:
    """A user's text, short and free of control characters."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def suggestion(word: str, choices: Iterable[str]) -> str:
    nearest = difflib.get_close_matches(word[:_LONGEST_QUOTE], list(choices), n=1, cutoff=0.5)
    return " " + tr("Did you mean {}?", quoted(nearest[0])) if nearest else ""

"""What the pages and the printed cards say, in the chosen language. The commands choose none."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files

spoken = ContextVar("language", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = spoken.set(language)
    try:
        yield
    finally:
        spoken.reset(before)


def tr(text: str, *values: object) -> str:
    """The values take the place of {}."""
    found = translations(spoken.get()).gettext(text) if text else ""
    return found.format(*values) if values else found


def tr_n(one: str, many: str, count: int, *values: object) -> str:
    """The form that goes with `count`, which is {0}. Any values follow as {1} and on."""
    return translations(spoken.get()).ngettext(one, many, count).format(count, *values)


@cache
def translations(language: str) -> gettext.NullTranslations:
    """A text that is missing, or marked as fuzzy, stays English."""
    if language == "en":
        return gettext.NullTranslations()
    import polib  # the desk starts sooner without it

    file = files("beatkeeper_tools") / "languages" / f"{language}.po"
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(file.read_text("utf-8")).to_binary()))

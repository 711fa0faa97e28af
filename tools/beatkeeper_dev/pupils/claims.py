"""What fair marking means, as targets for the trials."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from . import class_trials as classes
from .minds import FALSE_IDEAS
from .table import DRILLS
from .trials import (
    GUESSER,
    HUMAN,
    KEEP_THE_BEAT,
    LONGER,
    MASHERS,
    TAP_IT,
    comes_first,
    is_named,
    is_right,
    is_wrongly_named,
)


class Claim(NamedTuple):
    words: str
    trial: Callable[[int], list[bool]]
    least: int = 0  # percent
    most: int = 100
    sample: int = 2  # the tables that `make test-slow` seats


_CLUELESS = [GUESSER, GUESSER, *MASHERS]
_MISREADER = HUMAN._replace(misreads_a_note=True)
CLAIMS = (
    *(
        Claim(f"Always right, among guessers: first in {d}", partial(comes_first, d), least=95)
        for d in DRILLS
    ),
    Claim(  # chance is a third, and a sample strays from that
        f"Guesses or mashes: right in {LONGER}",
        partial(is_right, _CLUELESS, LONGER, 0),
        most=37,
        sample=4,
    ),
    *(
        Claim(f"Guesses or mashes: passes in {d}", partial(is_right, _CLUELESS, d, 0), most=5)
        for d in (TAP_IT, KEEP_THE_BEAT)
    ),
    *(
        Claim(
            f"Taps 40 ms early, with a spread of 50 ms: passes at level {level}",
            partial(is_right, [HUMAN] * 5, TAP_IT, level),
            least=90,
        )
        for level in (1, 2)
    ),
    Claim(
        "The same with one note wrong: passes, at levels 1 to 4",
        partial(is_right, [_MISREADER] * 5, TAP_IT, 0),
        most=10,
    ),
    *(
        Claim(f"{idea.capitalize()}: named after two lessons", partial(is_named, idea), least=90)
        for idea in FALSE_IDEAS
    ),
    Claim("Only slips one time in ten: said to have a false idea", is_wrongly_named, most=5),
)
CLASS_CLAIMS = (
    *(
        Claim(
            f"{share} share one false idea: the headline names it after one lesson",
            partial(classes.headline_names_it, holders),
            least=95,
        )
        for share, holders in (("All", 24), ("Half", 12))
    ),
    Claim("No false idea: told to teach something again", classes.is_told_to_go_back, most=5),
    Claim("Called sound on a kind for which a fifth are named", classes.is_called_sound, most=0),
    Claim("A quarter have answered: advice for the class", classes.advises_on_too_few, most=0),
    Claim("A guesser is given a false idea", classes.is_given_an_idea, most=5),
    Claim("A random tapper is said to rush or drag", classes.is_said_to_rush, most=5),
    Claim(
        "An idea is dropped after a lesson that could not show it",
        classes.is_dropped_unseen,
        most=0,
    ),
    Claim("An idea is kept after four lessons that refute it", classes.is_kept_refuted, most=0),
)

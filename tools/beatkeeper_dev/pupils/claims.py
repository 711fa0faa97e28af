"""What fair marking means, as targets for the trials."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from beatkeeper.rules.games import STEP_DECKS

from . import class_trials as classes
from .minds import FALSE_IDEAS, Pupil
from .table import DRILLS, GAMES
from .trials import (
    ECHO,
    GUESSER,
    HEARD,
    HUMAN,
    KEEP_THE_BEAT,
    LONGER,
    MASHERS,
    POISON,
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
_OFFSET = [HUMAN._replace(early_ms=ms) for ms in (40, -20, -80, -140, -200)]
_MISREADERS = [pupil._replace(misreads_a_note=True) for pupil in _OFFSET]
_TAPPED = (ECHO, POISON, TAP_IT)
_EVERY_DECK = (*STEP_DECKS, "level-1", "level-2", "level-3", "level-4")
CLAIMS = (
    *(
        Claim(f"Always right, among guessers: first in {d}", partial(comes_first, d), least=95)
        for d in (ECHO, POISON, *DRILLS)
    ),
    *(
        Claim(
            f"Right, from 40 ms early to 200 ms late: passes {drill} at steps {steps}",
            partial(is_right, _OFFSET, drill, decks),
            least=90,
            sample=3,
        )
        for steps, decks in (("1 to 3", STEP_DECKS[:3]), ("4 to 6", STEP_DECKS[3:]))
        for drill in (*GAMES, TAP_IT)
    ),
    *(
        Claim(
            f"One note wrong: passes {d}", partial(is_right, _MISREADERS, d, _EVERY_DECK), most=10
        )
        for d in _TAPPED
    ),
    *(
        Claim(
            f"Guesses or mashes: passes {d}", partial(is_right, _CLUELESS, d, _EVERY_DECK), most=5
        )
        for d in (*_TAPPED, KEEP_THE_BEAT)
    ),
    *(  # chance is 33% and 42%. A sample strays from that, and the mashers all choose alike
        Claim(
            f"Guesses or mashes: right in {drill}",
            partial(is_right, _CLUELESS, drill, _EVERY_DECK),
            most=most,
            sample=sample,
        )
        for drill, most, sample in ((LONGER, 37, 4), (HEARD, 46, 20))
    ),
    Claim(
        f"Sits still: passes {POISON}",
        partial(is_right, [Pupil(absent=True)] * 5, POISON, STEP_DECKS),
        most=5,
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
    Claim(
        "Can only echo, or only read: named as that after one lesson",
        classes.is_named_for_one_skill,
        least=90,
    ),
    Claim(
        "Can do both, or neither: named as able to do only one", classes.is_denied_a_skill, most=5
    ),
    Claim(
        "All can echo and read: told to go on to the next step",
        partial(classes.is_told_to_go_on, 0),
        least=90,
    ),
    Claim(
        "A quarter cannot do one of those: told to go on",
        partial(classes.is_told_to_go_on, 6),
        most=5,
    ),
)

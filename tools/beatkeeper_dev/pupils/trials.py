"""Each trial seats one table of simulated pupils, and returns a yes or no for each case it saw."""

from collections.abc import Sequence

from beatkeeper.rules.games import STEP_DECKS
from beatkeeper_tools.install.config_file import DeviceConfig
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.simulator import Simulator

from .minds import FALSE_IDEAS, Pupil
from .table import DRILLS, GAMES, PupilsTable

LONGER, TAP_IT, KEEP_THE_BEAT = DRILLS
ECHO, POISON, HEARD = GAMES
HUMAN = Pupil(early_ms=40, spread_ms=50)
GUESSER = Pupil(guesses=True)
MASHERS = tuple(Pupil(mashes_ms=gaps) for gaps in ((120, 200), (120, 900), (300, 2000)))
# The first level that has the notes which each idea is about.
LEVEL_OF = dict(zip(FALSE_IDEAS, (3, 2, 1, 4), strict=True))
_SETS_IN_A_LESSON = 2


def seated(pupils: Sequence[Pupil], drill: str, deck: str, seed: int) -> PupilsTable:
    files = MemoryFiles(data_files(DeviceConfig({"deck": deck}, table="1"), None))
    simulator = Simulator(files, seed=seed)
    simulator.boot()
    table = PupilsTable(simulator, pupils, seed)
    table.open(drill)
    return table


def comes_first(drill: str, seed: int) -> list[bool]:
    """Alone, among five who guess or mash."""
    pupils = [HUMAN, GUESSER, GUESSER, *MASHERS]
    scores = seated(pupils, drill, _in_turn(STEP_DECKS, seed), seed).play_a_set()
    own = scores.pop(1) or 0
    return [all(own > (score or 0) for score in scores.values())]


def is_right(pupils: Sequence[Pupil], drill: str, decks: Sequence[str], seed: int) -> list[bool]:
    """For each question put to them. A sixth seat knows the answers, and keeps the drill going."""
    table = seated([*pupils, HUMAN], drill, _in_turn(decks, seed), seed)
    scores, asked = table.play_a_set(), len(table.verdicts)
    return [n < (scores[seat + 1] or 0) for seat in range(len(pupils)) for n in range(asked)]


def _in_turn(decks: Sequence[str], seed: int) -> str:
    return decks[seed % len(decks)]


def ideas_named(pupils: Sequence[Pupil], level: int, seed: int) -> list[str]:
    """After two lessons, each with two sets of "Which is longer?"."""
    table = seated(pupils, LONGER, f"level-{level}", seed)
    for lesson in range(2):
        if lesson:
            table.new_lesson()
            table.open(LONGER)
        for _ in range(_SETS_IN_A_LESSON):
            table.play_a_set()
    rows = table.results(one_class=(1, 2))
    if {row["lesson"] for row in rows} != {1, 2}:
        raise RuntimeError("there was no second lesson")
    return [str(row["false_idea"]) for row in rows[-len(pupils) :]]


def is_named(idea: str, seed: int) -> list[bool]:
    """They slip one time in ten as well. Each sits among others, who steer the questions too."""
    muddled, slipping = Pupil(idea, slips=0.1), Pupil(slips=0.1)
    named = ideas_named([muddled, muddled, slipping, slipping, GUESSER], LEVEL_OF[idea], seed)
    return [each == idea for each in named[:2]]


def is_wrongly_named(seed: int) -> list[bool]:
    return [bool(idea) for idea in ideas_named([Pupil(slips=0.1)] * 6, 1 + seed % 4, seed)]

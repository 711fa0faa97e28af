"""The registry of modes. Each row names its modules as text, for the loader."""

from collections import namedtuple

from .hints import Any
from .rules.games import variant_named

# `module` is in `screens`, and has a `first_screen`. `row` is what a menu calls it.
Mode = namedtuple("Mode", ("name", "module", "row"))

# `game`, `screens` and `reader` are the modules that have its KIND, its SCREENS and its READER.
# Saved games hold the name. A new game is of the first kind that is `chosen`, by the settings.
KindOfPlay = namedtuple("KindOfPlay", ("name", "game", "screens", "reader", "counting", "chosen"))


def _can_deal(settings: Any) -> bool:
    """A hand is private, so the box cannot deal one on a shared screen."""
    return not variant_named(settings.game).hand


# fmt: off
KINDS = (
    KindOfPlay("quiz",       "play.all_answer", "screens.play.all_answer", "saves.dealt_reader",
               True, lambda settings: settings.all_answer and _can_deal(settings)),
    KindOfPlay("dealt",      "play.dealt",      "screens.play.dealt",      "saves.dealt_reader",
               True, lambda settings: settings.device_deals and _can_deal(settings)),
    KindOfPlay("chant-only", "play.chant_only", "screens.play.chant_only", "saves.reader",
               False, lambda settings: not settings.counting),
    KindOfPlay("refereed",   "play.refereed",   "screens.play.refereed",   "saves.refereed_reader",
               True, lambda settings: True),
)

# The main menu's rows.
TOOLS = (
    Mode("metronome", "tools.metronome", "Metronome"),
    Mode("judge",     "tools.judge",     "Judge notes"),
    Mode("selftest",  "tools.selftest",  "Self-test"),
    Mode("about",     "tools.about",     "About"),
    Mode("by-number", "tools.by_number", "Judge by number"),
    Mode("practice",  "tools.practice",  "Practice"),
    Mode("lesson",    "tools.lesson",    "Lesson"),
)

_OTHERS = (
    Mode("recount",   "tools.recount",   "Recount"),
    Mode("players",   "tools.players",   "Players"),
    Mode("menus",     "menus.contents",  ""),
    Mode("hear",      "tools.hear",      ""),
    Mode("setup",     "play.setup",      ""),
    Mode("drill",     "practice.rest",   ""),
    Mode("deal",      "play.deal",       ""),
    Mode("pause",     "play.pause",      ""),
    Mode("standings", "play.standings",  ""),
    Mode("scores",    "play.scores",     ""),
)
# fmt: on


def mode_named(name: str) -> Mode:
    return [mode for mode in TOOLS + _OTHERS if mode.name == name][0]  # noqa: RUF015


def kind_named(name: str) -> KindOfPlay:
    return [kind for kind in KINDS if kind.name == name][0]  # noqa: RUF015


def chosen_kind(settings: Any, players: int = 2) -> KindOfPlay:
    """One player plays against the box, which then deals."""
    if players == 1:
        return kind_named("dealt")
    return [kind for kind in KINDS if kind.chosen(settings)][0]  # noqa: RUF015

"""The registry of modes. Each row names its modules as text, for the loader."""

from collections import namedtuple

from .hints import Any
from .rules.games import variant_named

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

# Each module is in `screens`, and has a `first_screen`.
MODES = {
    "setup":      "play.setup",
    "deal":       "play.deal",
    "pause":      "play.pause",
    "standings":  "play.standings",
    "scores":     "play.scores",
    "main-menu":  "menus.main_menu",
    "pause-menu": "menus.pause_menu",
    "about":      "tools.about",
    "by-number":  "tools.by_number",
    "hear":       "tools.hear",
    "judge":      "tools.judge",
    "lesson":     "tools.lesson",
    "metronome":  "tools.metronome",
    "own":        "tools.own",
    "players":    "tools.players",
    "practice":   "tools.practice",
    "recount":    "tools.recount",
    "selftest":   "tools.selftest",
    "drill":      "practice.rest",
}
# fmt: on


def kind_named(name: str) -> KindOfPlay:
    return [kind for kind in KINDS if kind.name == name][0]  # noqa: RUF015


def chosen_kind(settings: Any, players: int = 2) -> KindOfPlay:
    """One player plays against the box, which then deals."""
    if players == 1:
        return kind_named("dealt")
    return [kind for kind in KINDS if kind.chosen(settings)][0]  # noqa: RUF015

"""The built-in decks by name."""

from beatkeeper.rules.decks import level_deck, rhythm_deck
from beatkeeper.rules.games import LEVEL_DECKS, STEP_DECKS

from ..common.language import tr

BUILT_IN = {"beatkeeper": rhythm_deck()}
BUILT_IN |= {name: level_deck(level) for level, name in enumerate(LEVEL_DECKS, 1)}


def title_of(name: str) -> str:
    """Empty unless it is built in."""
    if name.startswith("level-"):
        return tr("Beatkeeper level {}", name[-1])
    if name in STEP_DECKS:
        return tr("Beatkeeper step {}", name[-1])
    titles = {"beatkeeper": tr("Beatkeeper's own deck"), "first": tr("Beatkeeper's first deck")}
    return titles.get(name, "")


def built_in_name(rhythms: list[str]) -> str | None:
    return next((name for name, cards in BUILT_IN.items() if cards == rhythms), None)

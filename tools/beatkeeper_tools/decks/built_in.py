"""The built-in decks by name."""

from beatkeeper.rules.decks import rhythm_deck
from beatkeeper.rules.levels import LEVELS, level_deck

BUILT_IN = {"beatkeeper": rhythm_deck()} | {f"level-{n}": level_deck(n) for n in LEVELS}
TITLES = {"beatkeeper": "Beatkeeper's own deck"} | {
    f"level-{n}": f"Beatkeeper level {n}" for n in LEVELS
}


def built_in_name(rhythms: list[str]) -> str | None:
    return next((name for name, cards in BUILT_IN.items() if cards == rhythms), None)

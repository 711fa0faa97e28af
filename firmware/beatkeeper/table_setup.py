"""Turns the settings into the rules, deck and limits of a new game."""

from .game import Game
from .rules.decks import faces_for, rhythm_deck
from .rules.games import Rules, variant_named
from .settings import AUTO, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules.dealer import Shuffle

MATCH_MINUTES = 15  # a match of heats ends on time, so it cannot go without a limit


def rhythm_cards(settings: Settings, custom_deck: list[str]) -> list[str]:
    return custom_deck if custom_deck and settings.deck == "custom" else rhythm_deck()


def device_deals(settings: Settings) -> bool:
    """A hand is private, so the device cannot deal one on a shared screen."""
    return settings.device_deals and not variant_named(settings.game).hand


def counts_cards(settings: Settings) -> bool:
    return settings.counting or device_deals(settings)


def heat_minutes(settings: Settings) -> int:
    return settings.heats if isinstance(settings.heats, int) and counts_cards(settings) else 0


def limit_minutes(settings: Settings) -> int:
    if isinstance(settings.time_limit, int):
        return settings.time_limit
    if heat_minutes(settings):
        return MATCH_MINUTES
    return variant_named(settings.game).minutes if settings.time_limit == AUTO else 0


def rules_for(settings: Settings, custom_deck: list[str]) -> Rules:
    size = settings.deck_size if isinstance(settings.deck_size, int) else None
    if size is None and variant_named(settings.game).musical and settings.deck != "standard":
        size = len(rhythm_cards(settings, custom_deck))
    return Rules(
        settings.game,
        size,
        settings.face_down if isinstance(settings.face_down, int) else None,
        None if settings.short == AUTO else settings.short,
        settings.everyone_joins,
        settings.equal_piles,
    )


def new_game(
    settings: Settings, custom_deck: list[str], seats: list[int], first: int, shuffle: "Shuffle"
) -> Game:
    rules = rules_for(settings, custom_deck)
    cards = (
        faces_for(rules, rhythm_cards(settings, custom_deck)) if device_deals(settings) else None
    )
    minutes, heats = limit_minutes(settings), heat_minutes(settings)
    return Game(rules, seats, first, minutes, heats, counts_cards(settings), cards, shuffle)

"""Turns the settings into the rules, deck and limits of a new game."""

from .game import Game, Plan
from .rules.games import Rules, variant_named
from .settings import AUTO, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from .rules._packed_deck import Rhythms

    Deck = TypeVar("Deck", bound=Rhythms)

MATCH_MINUTES = 15  # a match of heats ends on time, so it cannot go without a limit


def chosen_rhythms(settings: Settings, custom_deck: "Deck") -> "Deck | list[str]":
    """Empty unless the game is played with an installed deck."""
    return custom_deck if settings.deck == "custom" and variant_named(settings.game).musical else []


def device_deals(settings: Settings) -> bool:
    """A hand is private, so the device cannot deal one on a shared screen."""
    return settings.device_deals and not variant_named(settings.game).hand


def counts_cards(settings: Settings) -> bool:
    return settings.counting or device_deals(settings)


def heat_minutes(settings: Settings) -> int:
    return settings.heats if isinstance(settings.heats, int) and counts_cards(settings) else 0


def limit_minutes(settings: Settings, game: Game | None = None) -> int:
    """For the next deal or, if one is given, for a game in play."""
    if isinstance(settings.time_limit, int):
        return settings.time_limit
    if game.heat_minutes if game else heat_minutes(settings):
        return MATCH_MINUTES
    variant = game.rules.variant if game else variant_named(settings.game)
    return variant.minutes if settings.time_limit == AUTO else 0


def new_game(
    settings: Settings, custom_deck: "Rhythms", seats: list[int], first: int, seed: int
) -> Game:
    rhythms = chosen_rhythms(settings, custom_deck)
    rules = Rules(
        settings.game,
        settings.deck_size if isinstance(settings.deck_size, int) else len(rhythms) or None,
        settings.face_down if isinstance(settings.face_down, int) else None,
        None if settings.short == AUTO else settings.short,
        settings.everyone_joins,
        settings.equal_piles,
    )
    minutes, heats = limit_minutes(settings), heat_minutes(settings)
    plan = Plan(rules, seats, first, minutes, heats, counts_cards(settings))
    return dealt_game(plan, rhythms, seed) if device_deals(settings) else real_game(plan)


def real_game(plan: Plan) -> Game:
    if plan.counting:
        return Game(plan)
    from ._play.chant_only import ChantOnlyGame

    return ChantOnlyGame(plan)


def dealt_game(plan: Plan, rhythms: "Rhythms", seed: int) -> Game:
    from .dealt_game import DealtGame  # a game with real cards is spared its memory

    return DealtGame(plan, rhythms, seed)

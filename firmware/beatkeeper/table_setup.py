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
    """Empty unless the game is played with an installed deck, or one of the levels."""
    if not variant_named(settings.game).musical:
        return []
    if _level(settings):
        return _level_deck(_level(settings))
    return custom_deck if settings.deck == "custom" else []


def _level(settings: Settings) -> int:
    return int(settings.deck[-1]) if settings.deck.startswith("level-") else 0


def _level_deck(level: int) -> list[str]:
    from .rules._levels import level_deck  # play has no use for the other levels

    return level_deck(level)


def device_deals(settings: Settings) -> bool:
    """A hand is private, so the device cannot deal one on a shared screen."""
    return (settings.device_deals or settings.all_answer) and not variant_named(settings.game).hand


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
    if not device_deals(settings):
        return real_game(plan)
    game = dealt_game(plan, rhythms, seed, settings.all_answer)
    game.level = _level(settings) if rhythms else 0
    return game


def real_game(plan: Plan) -> Game:
    if plan.counting:
        return Game(plan)
    from ._play.chant_only import ChantOnlyGame

    return ChantOnlyGame(plan)


def dealt_game(plan: Plan, rhythms: "Rhythms", seed: int, all_answer: bool = False) -> Game:
    if all_answer:
        from ._play.answered import AnsweredGame

        return AnsweredGame(plan, rhythms, seed)
    from .dealt_game import DealtGame  # a game with real cards is spared its memory

    return DealtGame(plan, rhythms, seed)

"""Turns the settings into the kind, rules, deck and limits of a new game."""

from ..modes import KINDS, KindOfPlay, kind_named
from ..rules.games import LEVEL_DECKS, Rules, variant_named
from ..setting_table import AUTO
from ..setting_values import Settings
from .game import Game
from .match import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from ..rules.packed_deck import Rhythms

    Deck = TypeVar("Deck", bound=Rhythms)

MATCH_MINUTES = 15  # a match of heats ends on time, so it cannot go without a limit


def chosen_kind(settings: Settings) -> KindOfPlay:
    return [kind for kind in KINDS if kind.chosen(settings)][0]  # noqa: RUF015


def chosen_rhythms(settings: Settings, custom_deck: "Deck") -> "Deck | list[str]":
    """Empty unless the game is played with an installed deck, or one of the levels."""
    if not variant_named(settings.game).musical:
        return []
    if chosen_level(settings):
        return deck_of_level(chosen_level(settings))
    return custom_deck if settings.deck == "custom" else []


def chosen_level(settings: Settings) -> int:
    return LEVEL_DECKS.index(settings.deck) + 1 if settings.deck in LEVEL_DECKS else 0


def deck_of_level(level: int) -> list[str]:
    from ..rules.levels import level_deck  # play has no use for the other levels

    return level_deck(level)


def counts_cards(settings: Settings) -> bool:
    return bool(chosen_kind(settings).counting)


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
    kind, rhythms = chosen_kind(settings), chosen_rhythms(settings, custom_deck)
    name, box_seat = settings.game, 0
    if len(seats) == 1:  # every build has seats 1 and 2
        kind, box_seat = kind_named("dealt"), 1 if seats == [2] else 2
        seats = sorted(seats + [box_seat])
        if variant_named(name).hand:  # which the box cannot deal
            name = "time-war"
    rules = Rules(
        name,
        settings.deck_size if isinstance(settings.deck_size, int) else len(rhythms) or None,
        settings.face_down if isinstance(settings.face_down, int) else None,
        None if settings.short == AUTO else settings.short,
        settings.everyone_joins,
        settings.equal_piles,
    )
    plan = Plan(rules, seats, first, limit_minutes(settings), heat_minutes(settings), kind.counting)
    game = game_of(kind, plan, rhythms, seed)
    game.kind.level = chosen_level(settings) if rhythms else 0
    if box_seat:
        game.kind.box_seat = box_seat
    return game


def game_of(kind: KindOfPlay, plan: Plan, rhythms: "Rhythms", seed: int) -> Game:
    """A kind's code is loaded only now, so that the other kinds are spared its memory."""
    module = __import__("beatkeeper.play." + kind.game, None, None, ["make_game"])
    game: Game = module.make_game(plan, rhythms, seed)
    return game

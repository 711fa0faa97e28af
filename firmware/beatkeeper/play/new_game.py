"""Turns the settings into the kind, rules, deck and limits of a new game."""

from ..hints import Rhythms
from ..modes import chosen_kind
from ..rules.decks import deck_named, level_of, pack_for
from ..rules.games import Rules, variant_named
from ..setting_table import AUTO, heat_minutes, limit_minutes
from ..settings import Settings
from .game import Game
from .kind import Kind
from .match import Plan


def chosen_rhythms(settings: Settings, custom_deck: Rhythms) -> Rhythms:
    """Empty unless the game is played with an installed deck, or one of the levels."""
    return deck_named(settings.deck, custom_deck) if variant_named(settings.game).musical else []


def new_game(
    make_kind: type[Kind],
    settings: Settings,
    custom_deck: Rhythms,
    seats: list[int],
    first: int,
    seed: int,
) -> Game:
    """`make_kind` is the class of the chosen kind."""
    kind, rhythms = chosen_kind(settings, len(seats)), chosen_rhythms(settings, custom_deck)
    name, box_seat = settings.game, 0
    if len(seats) == 1:  # every build has seats 1 and 2
        box_seat = 1 if seats == [2] else 2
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
    heats = heat_minutes(settings)
    minutes = limit_minutes(settings, variant_named(settings.game), bool(heats))
    plan = Plan(rules, seats, first, minutes, heats, kind.counting)
    game = Game(plan, make_kind(rules, pack_for(rules, rhythms), seed), settings)
    game.kind.level = level_of(settings.deck) if rhythms else 0
    if box_seat:
        game.kind.box_seat = box_seat
    return game

"""A game from the fields of its file. Raises for anything that play could not have led to."""

from ..modes import kind_named
from ..play.correction import Call, Layout, Seating
from ..play.game import Game
from ..play.history import Move
from ..play.match import DEALING, HEAT_OVER, OVER, PLAYING, Plan, Position
from ..play.order import POT, Order
from ..play.replay import correct
from ..rules.decks import level_deck, pack_for
from ..rules.games import LAST_CARD, LOSE, MAX_CARDS, MAX_FACE_DOWN, MIN_PLAYERS, SEATS, Rules
from ..rules.referee import War
from . import card_order, layout
from .layout import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..play.game import MakeGame
    from ..rules.packed_deck import Rhythms

    Fields = dict[str, Any]

_FLAGS = ("all", "even", "up", "drawn")
_MOST = {"size": MAX_CARDS, "down": MAX_FACE_DOWN, "limit": 999, "heats": 999, "stage": OVER}
_MOST_MS, _MOST_OTHERWISE = 1 << 40, 999_999


def read_game(data: "Any", make_game: "MakeGame", custom_deck: "Rhythms | None", seed: int) -> Game:
    """With None for a deck that is gone, other cards stand in, and the game can only be listed."""
    fields = _filled(data, layout.PLAN)
    require(fields["right"] <= fields["calls"] and fields["box"] <= len(SEATS))
    game = _new_game(data, fields, make_game, custom_deck, seed)
    data = dict(data, cards=game.kind.load(fields, data.get("cards", b"")))
    game.elapsed_ms = fields["ms"]
    now = _position(game, data)
    if "moves" in data:
        _read_moves(game, data, sum(now.counts) + now.pot)
    game.return_to(now)
    game.real_cards.restored = True
    if "real" in data or "order" in data:
        _read_correction(game, data)
    game.stand_by()
    return game


def _filled(data: "Fields", defaults: "Fields") -> "Fields":
    """Every field, of its own type, and within its range if it is a number."""
    fields = {name: data.get(name, default) for name, default in defaults.items()}
    for name, value in fields.items():
        require(type(value) is type(defaults[name]))
        if isinstance(value, int):
            most = _MOST_MS if name in ("ms", "began") else _MOST.get(name, _MOST_OTHERWISE)
            require(0 <= value <= (1 if name in _FLAGS else most))
    return fields


def _numbers(row: "Any", length: int, most: int) -> list[int]:
    require(len(row) == length and all(type(n) is int and 0 <= n <= most for n in row))
    return list(row)


def _seats(text: str, least: int = 0) -> list[int]:
    seats = [seat for seat in SEATS if str(seat) in text]
    require(layout.seats_text(seats) == text and len(seats) >= least)
    return seats


def _new_game(
    data: "Fields",
    fields: "Fields",
    make_game: "MakeGame",
    custom_deck: "Rhythms | None",
    seed: int,
) -> Game:
    kind, seats = kind_named(data["kind"]), _seats(data["seats"], MIN_PLAYERS)
    rules = Rules(
        fields["game"],
        fields["size"],
        fields["down"],
        fields["short"],
        bool(fields["all"]),
        bool(fields["even"]),
    )
    require(len(seats) <= rules.deck_size and fields["short"] in (LOSE, LAST_CARD))
    require(kind.counting or not fields["heats"])
    plan = Plan(rules, seats, fields["first"], fields["limit"], fields["heats"], kind.counting)
    rhythms = level_deck(fields["level"]) if fields["level"] else custom_deck or []
    game = make_game(plan, pack_for(rules, rhythms), seed)
    if game.kind.holds_cards:
        fingerprint = int.from_bytes(data["cards"][:4], "big")
        if custom_deck is None:
            game.kind.fingerprint, game.kind.deck_is_gone = fingerprint, True
        elif game.kind.fingerprint != fingerprint:
            game = make_game(plan, pack_for(rules, []), seed)
        require(game.kind.fingerprint == fingerprint and not rules.variant.hand)
    return game


def _position(game: Game, data: "Fields") -> Position:
    fields = _filled(data, layout.POSITION)
    seats, cards = _seats(fields["seats"], MIN_PLAYERS), b""
    if game.kind.holds_cards:
        cards = _take_cards(game, data, fields)
    counts = _numbers(fields["counts"], len(seats), MAX_CARDS)
    spent = _seats(fields["spent"])
    require(all(counts[seats.index(seat)] == 0 for seat in spent))
    position = Position(
        stage=fields["stage"],
        revealed=bool(fields["up"]),
        seats=seats,
        roster=_seats(fields["next"] or fields["seats"], MIN_PLAYERS),
        counts=counts,
        pot=fields["pot"],
        players=[seat for seat, count in zip(seats, counts) if count or seat in spent],
        war=_war(game.rules, seats, fields["war"]),
        drawn=bool(fields["drawn"]),
        rounds=fields["rounds"],
        wars=fields["wars"],
        heat=fields["heat"],
        heat_start_ms=fields["began"],
        heat_wins=_numbers(fields["wins"] or [0] * len(seats), len(seats), fields["heat"]),
        cards=cards,
    )
    _check_table(position, spent)
    _check_match(game, position)
    return position


def _war(rules: Rules, seats: list[int], text: str) -> War | None:
    if not text:
        return None
    needed = rules.face_down + 1
    lays = {seat: int(cards) for seat, cards in zip(seats, text) if cards != "-"}
    require(len(text) == len(seats) and 0 < max(lays.values()) <= needed)
    fighters = [seat for seat in sorted(lays) if rules.short != LOSE or lays[seat] == needed]
    return War(lays, fighters, decided=False)


def _take_cards(game: Game, data: "Fields", fields: "Fields") -> bytes:
    """Returns the cards of a dealt game, and fills in the fields that follow from them."""
    seats, size = _seats(fields["seats"]), game.rules.deck_size
    start = 4 + 2 * len(seats)
    lengths = data["cards"][4:start]
    require(len(lengths) == start - 4 and sum(lengths) <= size)
    piles, laid = list(lengths[: len(seats)]), list(lengths[len(seats) :])
    require(all(down or not pile for pile, down in zip(piles, laid)))
    if fields["war"]:
        spent = [seat for seat, pile, down in zip(seats, piles, laid) if down and not pile]
        follows = {"counts": piles, "pot": sum(laid), "spent": layout.seats_text(spent)}
    else:
        require(max(laid) == 1)
        follows = {"counts": [sum(both) for both in zip(piles, laid)], "pot": 0, "spent": ""}
    require(all(data.get(name, value) == value for name, value in follows.items()))
    fields.update(follows)
    return bytes(lengths + card_order.unpack(data["cards"][start:], size)[: sum(lengths)])


def _check_table(position: Position, spent: list[int]) -> None:
    war = position.war
    require(0 < sum(position.counts) + position.pot <= MAX_CARDS)
    if war:
        require(len(war.fighters) > 1 and set(war.fighters) <= set(position.players))
        require(position.pot >= sum(war.lays.values()) and not position.drawn)
    else:
        require(not position.pot and not spent)
    if position.stage in (DEALING, PLAYING):
        require(len(position.players) > 1 and not position.drawn)
    if position.stage == DEALING:
        require(position.players == position.seats and not war and not position.revealed)


def _check_match(game: Game, position: Position) -> None:
    require(position.heat >= 1 and position.heat_start_ms <= game.elapsed_ms)
    require(game.heat_minutes or (position.heat == 1 and position.stage != HEAT_OVER))
    require(set(position.roster) & set(position.seats))
    require(len(position.roster) <= game.rules.deck_size)
    if not game.counting:
        require(not (position.revealed or position.war) and position.roster == position.seats)


def _read_moves(game: Game, data: "Fields", total: int) -> None:
    """`total` is how many cards are in play now. This leaves the game in an earlier position."""
    require(len(data["moves"]) <= layout.MOVES_SAVED)
    for fields in data["moves"]:
        if isinstance(fields, str):
            last = game.history[-1]
            game.return_to(last.before)
            game.match.rule(last.called)
            game.revealed = True
            require(not game.referee.over)
            move = Move(game.snapshot(), _seats(fields, 1), False)
        else:
            before = _position(game, dict(data, **fields))
            move = Move(before, _seats(fields.get("called", "")), bool(fields.get("resets")))
        game.history.append(move)
    for before, called, resets in reversed(game.history.latest(layout.MOVES_SAVED)):
        if called:
            require(set(called) <= set(before.war.fighters if before.war else before.players))
            require(before.stage == PLAYING and game.counting)
        require(resets or sum(before.counts) + before.pot == total)
        total = sum(before.counts) + before.pot


def _read_correction(game: Game, data: "Fields") -> None:
    require(game.counting and not game.kind.holds_cards and game.stage != DEALING)
    if "order" in data:
        number, cards, taker, back = _numbers(data["order"], 4, _MOST_OTHERWISE)
        require(cards <= MAX_CARDS and taker <= len(SEATS))
        game.real_cards.order = Order(number, cards, taker, bool(back))
    if "real" in data:
        places, real = len(SEATS) + 1, data["real"]
        owned = dict(enumerate(_numbers(real["owned"], places, MAX_CARDS)))
        lays = _numbers(real["laid"], places, game.rules.face_down + 1)
        laid = {seat: cards for seat, cards in enumerate(lays) if cards}
        require(sum(owned.values()) == game.referee.total and POT not in laid)
        require(all(cards <= owned[seat] for seat, cards in laid.items()))
        undone = [_undone(text) for text in data["undone"].split()]
        correct(game.real_cards, Layout(owned, laid, bool(real["up"])), undone)


def _undone(text: str) -> Call | Seating:
    kind, seats, some = text.split(":")
    if kind == "s":
        return Seating(_seats(seats, MIN_PLAYERS), _seats(some))
    require(kind in ("c", "w"))
    return Call(kind == "w", _seats(seats, MIN_PLAYERS), _seats(some, 1))

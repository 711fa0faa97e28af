"""A game from the fields of its file. Raises for anything that play could not have led to."""

from ..hints import Any, Fields, Rhythms
from ..modes import kind_named
from ..play.game import Game
from ..play.kind import Kind
from ..play.match import DEALING, HEAT_OVER, OVER, PLAYING, Move, Plan, Position
from ..rules.games import (
    LAST_CARD,
    LOSE,
    MAX_CARDS,
    MAX_FACE_DOWN,
    MIN_PLAYERS,
    SEATS,
    Rules,
    seats_in_a_word,
)
from ..rules.referee import War
from ..settings import Settings
from . import layout
from .layout import require

_FLAGS = ("all", "even", "up", "drawn")
_MOST = {"size": MAX_CARDS, "down": MAX_FACE_DOWN, "limit": 999, "heats": 999, "stage": OVER}
_MOST_MS, LARGEST = 1 << 40, 999_999  # the second is for any other number


class Reader:
    """Reads what all kinds of play save. A kind that saves more has a subclass."""

    def __init__(self, data: Fields, make_kind: type[Kind], seed: int) -> None:
        self.data, self.make_kind, self.seed = data, make_kind, seed

    def read(self, settings: Settings, custom_deck: Rhythms | None) -> Game:
        """With None for a deck that is gone, others stand in, and the game can only be listed."""
        fields = _filled(self.data, layout.PLAN)
        require(fields["right"] <= fields["calls"] and fields["box"] <= len(SEATS))
        plan = _plan(self.data, fields)
        game = Game(plan, self.kind(plan.rules, fields, custom_deck), settings)
        game.match.clock.elapsed_ms = fields["ms"]
        if fields["won"]:
            game.won_before = numbers_in(fields["won"], len(SEATS), LARGEST)
        now = self._position(game, self.data)
        self._read_moves(game, self.data.get("moves", []), sum(now.counts) + now.pot)
        game.return_to(now)
        self.finish(game, fields)
        game.stand_by()
        return game

    def kind(self, rules: Rules, fields: Fields, custom_deck: Rhythms | None) -> Kind:
        return self.make_kind(rules, [], self.seed)

    def cards(self, rules: Rules, data: Fields, fields: Fields) -> bytes:
        """Those that the box holds in a position. It fills in the fields that follow from them."""
        return b""

    def finish(self, game: Game, fields: Fields) -> None:
        """The game stands where it was saved."""

    def _position(self, game: Game, data: Fields) -> Position:
        fields = _filled(data, layout.POSITION)
        seats = seats_in(fields["seats"], MIN_PLAYERS)
        cards = self.cards(game.rules, data, fields)
        counts = numbers_in(fields["counts"], len(seats), MAX_CARDS)
        spent = seats_in(fields["spent"])
        require(all(counts[seats.index(seat)] == 0 for seat in spent))
        position = Position(
            stage=fields["stage"],
            revealed=bool(fields["up"]),
            seats=seats,
            roster=seats_in(fields["next"] or fields["seats"], MIN_PLAYERS),
            counts=counts,
            pot=fields["pot"],
            players=[seat for seat, count in zip(seats, counts) if count or seat in spent],
            war=_war(game.rules, seats, fields["war"]),
            drawn=bool(fields["drawn"]),
            rounds=fields["rounds"],
            wars=fields["wars"],
            heat=fields["heat"],
            heat_start_ms=fields["began"],
            heat_wins=numbers_in(fields["wins"] or [0] * len(seats), len(seats), fields["heat"]),
            cards=cards,
        )
        _check_table(position, spent)
        _check_match(game, position)
        return position

    def _read_moves(self, game: Game, moves: list[Any], total: int) -> None:
        """`total` is how many cards are in play now. It leaves the game in an earlier position."""
        match = game.match
        require(len(moves) <= layout.MOVES_SAVED)
        for fields in moves:
            if isinstance(fields, str):
                game.return_to(match.history[-1].before)
                match.rule(match.history[-1].called)
                match.revealed = True
                require(not match.referee.over)
                match.remember(game.kind.cards(), seats_in(fields, 1))
            else:
                before = self._position(game, dict(self.data, **fields))
                called = seats_in(fields.get("called", ""))
                match.history.append(Move(before, called, bool(fields.get("resets"))))
        for before, called, resets in reversed(match.history):
            if called:
                require(set(called) <= set(before.war.fighters if before.war else before.players))
                require(before.stage == PLAYING and game.counting)
            require(resets or sum(before.counts) + before.pot == total)
            total = sum(before.counts) + before.pot


READER = Reader


def _filled(data: Fields, defaults: Fields) -> Fields:
    """Every field, of its own type, and within its range if it is a number."""
    fields = {name: data.get(name, default) for name, default in defaults.items()}
    for name, value in fields.items():
        require(type(value) is type(defaults[name]))
        if isinstance(value, int):
            most = _MOST_MS if name in ("ms", "began") else _MOST.get(name, LARGEST)
            require(0 <= value <= (1 if name in _FLAGS else most))
    return fields


def numbers_in(row: Any, length: int, most: int) -> list[int]:
    require(len(row) == length and all(type(n) is int and 0 <= n <= most for n in row))
    return list(row)


def seats_in(text: str, least: int = 0) -> list[int]:
    seats = [seat for seat in SEATS if b"%d" % seat in text.encode()]
    require(seats_in_a_word(seats) == text and len(seats) >= least)
    return seats


def _plan(data: Fields, fields: Fields) -> Plan:
    counting, seats = kind_named(data["kind"]).counting, seats_in(data["seats"], MIN_PLAYERS)
    switches = bool(fields["all"]), bool(fields["even"])
    rules = Rules(fields["game"], fields["size"], fields["down"], fields["short"], *switches)
    require(len(seats) <= rules.deck_size and fields["short"] in (LOSE, LAST_CARD))
    require(counting or not fields["heats"])
    return Plan(rules, seats, fields["first"], fields["limit"], fields["heats"], counting)


def _war(rules: Rules, seats: list[int], text: str) -> War | None:
    if not text:
        return None
    needed = rules.face_down + 1
    lays = {seat: int(cards) for seat, cards in zip(seats, text) if cards != "-"}
    require(len(text) == len(seats) and 0 < max(lays.values()) <= needed)
    fighters = [seat for seat in sorted(lays) if rules.short != LOSE or lays[seat] == needed]
    return War(lays, fighters, decided=False)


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
    clock = game.match.clock
    require(position.heat >= 1 and position.heat_start_ms <= clock.elapsed_ms)
    require(clock.heat_minutes or (position.heat == 1 and position.stage != HEAT_OVER))
    require(set(position.roster) & set(position.seats))
    require(len(position.roster) <= game.rules.deck_size)
    if not game.counting:
        require(not (position.revealed or position.war) and position.roster == position.seats)

"""The score sheet of a game: who holds how many cards, the clock and the heats."""

from collections import namedtuple

from ..rules.games import Rules, highest
from ..rules.referee import Referee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .marks import Marks

DEALING, PLAYING, HEAT_OVER, OVER = range(4)  # saved games hold these numbers
MINUTE_MS = 60_000

# What was agreed before the deal. `first` is how many places round the table the deal starts.
Plan = namedtuple("Plan", ("rules", "seats", "first", "minutes", "heat_minutes", "counting"))

# All that UNDO puts back. Counts and wins are in seat order; only a dealt game has `cards`.
# fmt: off
Position = namedtuple("Position", (
    "stage", "revealed", "seats", "roster",
    "counts", "pot", "players", "war", "drawn", "rounds", "wars",
    "heat", "heat_start_ms", "heat_wins", "cards",
))
# fmt: on


class Match:
    """A game without heats is a match of one. Lists of seats are replaced, never changed."""

    level = 0  # of the built-in deck that the box deals
    # Only a game in which all answer has marks, and a number and a line in the results.
    marks: "Marks | None" = None
    number = 0
    unrecorded = False

    def __init__(self, plan: Plan) -> None:
        self.rules: Rules = plan.rules
        self.seats: list[int] = plan.seats
        self.roster = self.seats  # who will play, once they can join or leave
        self.first: int = plan.first
        self.minutes: int = plan.minutes
        self.heat_minutes: int = plan.heat_minutes
        self.counting: bool = plan.counting
        self.elapsed_ms = 0
        self.heat = 1
        self.heat_wins: dict[int, int] = {}
        self._wins: tuple[int, ...] = ()  # the same, shared by all the snapshots of a heat
        self.edits = 0  # grows with every change that is worth saving
        self._deal()

    @property
    def lead(self) -> int:
        """Each heat, like each rematch, moves the start of the deal on by one."""
        return self.first + self.heat - 1

    @property
    def begun(self) -> bool:
        return self.stage != DEALING or self.heat > 1

    @property
    def winners(self) -> list[int]:
        if self.stage != OVER or not self.counting:
            return []
        return highest(self.heat_wins) if self.heat_minutes else self.referee.leaders

    # The clock

    @property
    def match_left_ms(self) -> int | None:
        return max(0, self.minutes * MINUTE_MS - self.elapsed_ms) if self.minutes else None

    @property
    def left_ms(self) -> int | None:
        """Until this heat or game ends; None without a limit."""
        match_left = self.match_left_ms
        if not self.heat_minutes:
            return match_left
        heat_left = max(0, self._heat_start_ms + self.heat_minutes * MINUTE_MS - self.elapsed_ms)
        return heat_left if match_left is None else min(heat_left, match_left)

    def set_limit(self, minutes: int) -> None:
        self.minutes = minutes
        self.edits += 1

    def end_if_due(self) -> None:
        """Call between rounds: ends the heat or the game when its cards or its time say so."""
        if self.stage == PLAYING:
            if self.referee.over or (self.left_ms == 0 and not self._round_under_way()):
                self._end(HEAT_OVER if self.heat_minutes and self.match_left_ms != 0 else OVER)
        elif self.stage != OVER and self.match_left_ms == 0:
            self._end(OVER)

    def _round_under_way(self) -> bool:
        return self.referee.war is not None

    # The heats

    def _deal(self) -> None:
        self._take_seats()
        self.referee = Referee(self.rules, self.rules.deal(self.seats, self.lead))
        self.stage = DEALING
        self.revealed = False  # cards are face up and wait for a call
        self._heat_start_ms = self.elapsed_ms
        self.edits += 1

    def _deal_again(self) -> None:
        rounds, wars = self.referee.rounds, self.referee.wars
        self._deal()
        self.referee.rounds, self.referee.wars = rounds, wars

    def _take_seats(self) -> None:
        self.seats = self.roster
        self.heat_wins = {seat: self.heat_wins.get(seat, 0) for seat in self.seats}

    def _end(self, stage: int) -> None:
        if self.stage == PLAYING:
            self._credit_heat(1)
        self.stage = stage
        self.edits += 1

    def _credit_heat(self, wins: int) -> None:
        for seat in self.referee.leaders:
            self.heat_wins[seat] += wins

    # The position, for undo and for the saved game

    def snapshot(self) -> Position:
        referee, wins = self.referee, tuple(self.heat_wins[seat] for seat in self.seats)
        if wins != self._wins:
            self._wins = wins
        return Position(
            self.stage,
            self.revealed,
            self.seats,
            self.roster,
            tuple(referee.counts[seat] for seat in self.seats),
            referee.pot,
            referee.players,
            referee.war,
            referee.drawn,
            referee.rounds,
            referee.wars,
            self.heat,
            self._heat_start_ms,
            self._wins,
            self._cards(),
        )

    def return_to(self, position: Position) -> None:
        self.stage, self.revealed = position.stage, position.revealed
        self.seats, self.roster = position.seats, position.roster
        referee = self.referee = Referee(self.rules, self.by_seat(position.counts))
        referee.pot, referee.players, referee.war = position.pot, position.players, position.war
        referee.drawn, referee.rounds, referee.wars = position.drawn, position.rounds, position.wars
        self.heat, self._heat_start_ms = position.heat, position.heat_start_ms
        self.heat_wins = self.by_seat(position.heat_wins)

    def by_seat(self, row: "list[Any]") -> "dict[int, Any]":
        return {seat: row[place] for place, seat in enumerate(self.seats)}

    def _cards(self) -> bytes:
        return b""

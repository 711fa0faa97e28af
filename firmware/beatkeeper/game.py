"""One game at the table: the referee, plus its clock, its heats and its undo history."""

import json
from collections import namedtuple

from .rules.games import Rules, highest
from .rules.referee import Referee, Ruling
from .rules.war import War

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEALING, PLAYING, HEAT_OVER, OVER = range(4)  # saved games hold these numbers
UNDO_DEPTH = 22  # twenty rulings, and then a recount and the end of the game
MINUTE_MS = 60_000

# What was agreed before the deal. `first` is how many places round the table the deal starts.
Plan = namedtuple("Plan", ("rules", "seats", "first", "minutes", "heat_minutes", "counting"))


class Game:
    """Played with real cards. `DealtGame` is the other kind."""

    dealt = False
    fingerprint = calls = right_calls = 0  # only a dealt game has them

    def __init__(self, plan: Plan) -> None:
        self.rules: Rules = plan.rules
        self.seats: list[int] = plan.seats
        self.first: int = plan.first
        self.minutes: int = plan.minutes
        self.heat_minutes: int = plan.heat_minutes
        self.counting: bool = plan.counting
        self.elapsed_ms = 0
        self.heat = 1
        self.heat_wins = dict.fromkeys(self.seats, 0)
        self.edits = 0  # grows with every change that is worth saving
        self._history: list[str] = []  # as JSON, a quarter the size of the lists themselves
        self._deal()

    @property
    def lead(self) -> int:
        """Each heat, like each rematch, moves the start of the deal on by one."""
        return self.first + self.heat - 1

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
            if not self.referee.war and (self.referee.over or self.left_ms == 0):
                self._end(HEAT_OVER if self.heat_minutes and self.match_left_ms != 0 else OVER)
        elif self.stage != OVER and self.match_left_ms == 0:
            self._end(OVER)

    # The result

    @property
    def begun(self) -> bool:
        return self.stage != DEALING or self.heat > 1

    @property
    def winners(self) -> list[int]:
        if self.stage != OVER or not self.counting:
            return []
        return highest(self.heat_wins) if self.heat_minutes else self.referee.leaders

    # Moves

    def start(self) -> None:
        self.stage = PLAYING
        self._heat_start_ms = self.elapsed_ms
        self.edits += 1

    def rule(self, best: list[int]) -> Ruling:
        """Apply a call: one seat won, or several tied."""
        self._remember()
        ruling = self.referee.tie(best) if best[1:] else self.referee.win(best[0])
        self.revealed = False
        self.end_if_due()
        return ruling

    def recount(self, counts: dict[int, int]) -> None:
        """A game that the counts had ended opens again; one ended otherwise gets a new result."""
        self._remember()
        stage, cards_ended_it = self.stage, self.referee.over
        if stage != PLAYING:
            self._credit_heat(-1)
            self.stage = PLAYING
        self.referee.recount(counts)
        if stage != PLAYING and not cards_ended_it:
            self._end(stage)
        elif self.referee.over:
            self.end_if_due()

    def stop(self) -> None:
        self._remember()
        self._end(OVER)

    def next_heat(self) -> None:
        rounds, wars = self.referee.rounds, self.referee.wars
        self.heat += 1
        self._deal()
        self.referee.rounds, self.referee.wars = rounds, wars

    def undo(self) -> bool:
        """Back to the cards as they lay before the last move. The clock is not turned back."""
        if not self._history:
            return False
        self.restore(json.loads(self._history.pop()))
        self.edits += 1
        return True

    def _deal(self) -> None:
        self.referee = Referee(self.rules, self.rules.deal(self.seats, self.lead))
        self.stage = DEALING
        self.revealed = False  # cards are face up and wait for a call
        self._heat_start_ms = self.elapsed_ms
        self.edits += 1

    def _end(self, stage: int) -> None:
        if self.stage == PLAYING:
            self._credit_heat(1)
        self.stage = stage
        self.edits += 1

    def _credit_heat(self, wins: int) -> None:
        for seat in self.referee.leaders:
            self.heat_wins[seat] += wins

    def _remember(self) -> None:
        self._history = self._history[1 - UNDO_DEPTH :]
        self._history.append(json.dumps(self.position(), separators=(",", ":")))
        self.edits += 1

    # The position as plain data, for undo and for the saved game

    def position(self) -> "list[Any]":
        referee, war = self.referee, self.referee.war
        return [
            self.stage,
            int(self.revealed),
            [referee.counts[seat] for seat in self.seats],
            referee.pot,
            referee.players,
            [war.fighters, [war.lays.get(seat, -1) for seat in self.seats]] if war else 0,
            [int(referee.drawn), referee.rounds, referee.wars],
            [self.heat, self._heat_start_ms, [self.heat_wins[seat] for seat in self.seats]],
        ]

    def restore(self, position: "list[Any]") -> None:
        self.stage, revealed, counts, pot, players, war, tallies, heats = position
        self.revealed = bool(revealed)
        referee = self.referee = Referee(self.rules, self.by_seat(counts))
        referee.pot, referee.players = pot, players
        if war:
            lays = {seat: count for seat, count in self.by_seat(war[1]).items() if count >= 0}
            referee.war = War(lays, war[0], decided=False)
        drawn, referee.rounds, referee.wars = tallies
        referee.drawn = bool(drawn)
        self.heat, self._heat_start_ms, wins = heats
        self.heat_wins = self.by_seat(wins)

    def by_seat(self, row: "list[Any]") -> "dict[int, Any]":
        return {seat: row[place] for place, seat in enumerate(self.seats)}

"""One game at the table: the referee, plus its clock, its heats and its undo history."""

from .rules.dealer import Dealer, deal
from .rules.games import Rules, highest
from .rules.referee import Referee, Ruling
from .rules.values import card_value
from .rules.war import War

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .rules.dealer import Shuffle

DEALING, PLAYING, HEAT_OVER, OVER = range(4)  # saved games hold these numbers
UNDO_DEPTH = 30
MINUTE_MS = 60_000


class Game:
    """With `cards`, the device deals them itself; otherwise the players hold a real deck."""

    def __init__(
        self,
        rules: Rules,
        seats: list[int],
        first: int,
        minutes: int,
        heat_minutes: int,
        counting: bool,
        cards: list[str] | None,
        shuffle: "Shuffle",
    ) -> None:
        self.rules = rules
        self.seats = seats
        self.first = first
        self.minutes = minutes
        self.heat_minutes = heat_minutes
        self.counting = counting
        self.cards = cards
        self._values = [card_value(card) for card in cards or ()]
        self._shuffle = shuffle

        self.elapsed_ms = 0
        self.heat = 1
        self.heat_wins = dict.fromkeys(seats, 0)
        self.calls = 0
        self.right_calls = 0
        self.edits = 0  # grows with every change that is worth saving
        self._history: list[list[Any]] = []
        self._deal()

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
        tie = len(best) > 1
        ruling = self.referee.tie(best) if tie else self.referee.win(best[0])
        if self.dealer:
            if tie:
                self.dealer.fight(best)
            else:
                self.dealer.award(best)
            if ruling.takers:
                self.dealer.open_round()
        self.revealed = False
        self.end_if_due()
        return ruling

    def score_call(self, right: bool) -> None:
        self.calls += 1
        self.right_calls += right

    def showing(self) -> dict[int, str]:
        """The contenders' cards, when the device deals."""
        if not (self.dealer and self.cards):
            return {}
        return {seat: self.cards[self.dealer.laid[seat][-1]] for seat in self.referee.contenders}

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
        self.restore(self._history.pop())
        self.edits += 1
        return True

    def _deal(self) -> None:
        first = self.first + self.heat - 1
        self.referee = Referee(self.rules, self.rules.deal(self.seats, first))
        self.dealer: Dealer | None = None
        if self.cards:
            self.dealer = deal(self.rules, self._values, self.seats, self._shuffle, first)
            self.dealer.open_round()  # the device's cards always lie ready for the next reveal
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
        self._history.append(self.position())
        self.edits += 1

    # The position as plain data, for undo and for the saved game

    def position(self) -> "list[Any]":
        referee, war, dealer = self.referee, self.referee.war, self.dealer
        return [
            self.stage,
            int(self.revealed),
            [referee.counts[seat] for seat in self.seats],
            referee.pot,
            referee.players,
            [war.fighters, [war.lays.get(seat, -1) for seat in self.seats]] if war else 0,
            [int(referee.drawn), referee.rounds, referee.wars, self.calls, self.right_calls],
            [self.heat, self._heat_start_ms, [self.heat_wins[seat] for seat in self.seats]],
            [bytes(row[s]) for row in (dealer.piles, dealer.laid) for s in self.seats]
            if dealer
            else [],
        ]

    def restore(self, position: "list[Any]") -> None:
        self.stage, revealed, counts, pot, players, war, tallies, heats, cards = position
        self.revealed = bool(revealed)
        referee = self.referee = Referee(self.rules, self._by_seat(counts))
        referee.pot, referee.players = pot, players
        if war:
            lays = {seat: count for seat, count in self._by_seat(war[1]).items() if count >= 0}
            referee.war = War(lays, war[0], decided=False)
        drawn, referee.rounds, referee.wars, self.calls, self.right_calls = tallies
        referee.drawn = bool(drawn)
        self.heat, self._heat_start_ms, wins = heats
        self.heat_wins = self._by_seat(wins)
        if self.dealer:
            rows = [list(row) for row in cards]
            self.dealer.piles = self._by_seat(rows)
            self.dealer.laid = self._by_seat(rows[len(self.seats) :])
            self.dealer.players = players

    def _by_seat(self, row: "list[Any]") -> "dict[int, Any]":
        return {seat: row[place] for place, seat in enumerate(self.seats)}

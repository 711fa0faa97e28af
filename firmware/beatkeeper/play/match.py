"""The score sheet of a game: the seats, the counts, the heats, the clock and the moves so far."""

from collections import namedtuple

from ..hardware.ticks import MINUTE_MS
from ..hints import Any
from ..rules.games import Rules, highest
from ..rules.referee import Referee, Ruling, reseated

DEALING, PLAYING, HEAT_OVER, OVER = range(4)  # saved games hold these numbers

UNDO_DEPTH = 22  # twenty rulings, and then a recount and the end of the game

# What was agreed before the deal. `first` is how many places round the table the deal starts.
Plan = namedtuple("Plan", ("rules", "seats", "first", "minutes", "heat_minutes", "counting"))

# All that UNDO puts back. Counts and wins are in seat order. `cards` are those that the box holds.
# fmt: off
Position = namedtuple("Position", (
    "stage", "revealed", "seats", "roster",
    "counts", "pot", "players", "war", "drawn", "rounds", "wars",
    "heat", "heat_start_ms", "heat_wins", "cards",
))
# fmt: on

# `before` is a Position. `called` is empty unless the move was a call. After a move that `resets`
# the counts, such as a recount or a deal, it is unknown where the real cards were before.
Move = namedtuple("Move", ("before", "called", "resets"))


class Clock:
    """A limit of 0 minutes is none."""

    def __init__(self, minutes: int, heat_minutes: int) -> None:
        self.minutes = minutes
        self.heat_minutes = heat_minutes
        self.elapsed_ms = 0
        self.heat_start_ms = 0

    @property
    def match_left_ms(self) -> int | None:
        return max(0, self.minutes * MINUTE_MS - self.elapsed_ms) if self.minutes else None

    @property
    def left_ms(self) -> int | None:
        """Until this heat or game ends; None without a limit."""
        match_left = self.match_left_ms
        if not self.heat_minutes:
            return match_left
        heat_left = max(0, self.heat_start_ms + self.heat_minutes * MINUTE_MS - self.elapsed_ms)
        return heat_left if match_left is None else min(heat_left, match_left)

    def start_heat(self) -> None:
        self.heat_start_ms = self.elapsed_ms


class Match:
    """A game without heats is a match of one. Lists of seats are replaced, never changed."""

    def __init__(self, plan: Plan) -> None:
        self.rules: Rules = plan.rules
        self.seats: list[int] = plan.seats
        self.roster = self.seats  # who will play, once they can join or leave
        self.first: int = plan.first
        self.clock = Clock(plan.minutes, plan.heat_minutes)
        self.heat = 1
        self.heat_wins: dict[int, int] = {}
        self._wins: tuple[int, ...] = ()  # the same, shared by all the snapshots of a heat
        self.history: list[Move] = []  # oldest first
        self.ruling: Ruling | None = None  # the one that is being carried out
        self.remark = ""  # on counts that have moved with no round being played, as by UNDO
        self._deal()

    @property
    def lead(self) -> int:
        """Each heat, like each rematch, moves the start of the deal on by one."""
        return self.first + self.heat - 1

    @property
    def begun(self) -> bool:
        return self.stage != DEALING or self.heat > 1

    @property
    def has_a_result(self) -> bool:
        return self.stage in (HEAT_OVER, OVER)

    @property
    def in_a_round(self) -> bool:
        return self.revealed or self.referee.war is not None

    @property
    def just_called(self) -> list[int]:
        """The seats that could have won the last call, if that was the last move."""
        if not (self.history and self.history[-1].called):
            return []
        before = self.history[-1].before
        return list(before.war.fighters if before.war else before.players)

    @property
    def leaders(self) -> list[int]:
        """Someone who has left is not among them."""
        if self.referee.drawn and not self.clock.heat_minutes:
            return self.referee.leaders
        scores = self.heat_wins if self.clock.heat_minutes else self.referee.counts
        return highest({seat: scores[seat] for seat in scores if seat in self.roster})

    # From the deal to the end

    def deal_again(self) -> None:
        rounds, wars = self.referee.rounds, self.referee.wars
        self._deal()
        self.referee.rounds, self.referee.wars = rounds, wars

    def start(self) -> None:
        self.stage = PLAYING
        self.clock.start_heat()

    def rule(self, best: list[int]) -> Ruling:
        """One seat won, or several tied."""
        self.ruling = self.referee.tie(best) if len(best) > 1 else self.referee.win(best[0])
        self.revealed = False
        return self.ruling

    def recount(self, counts: dict[int, int]) -> None:
        """A game that the counts had ended opens again; one ended otherwise gets a new result."""
        stage, cards_ended_it = self.stage, self.referee.over
        if stage != PLAYING:
            self._credit_heat(-1)
            self.stage = PLAYING
        self.referee.recount(counts)
        if stage != PLAYING and not cards_ended_it:
            self.end(stage)
        elif self.referee.over:
            self.end_if_due()

    def end_if_due(self) -> None:
        """Ends the heat or the game, if its cards or its time say so."""
        clock = self.clock
        if self.stage == PLAYING:
            if self.referee.over or (clock.left_ms == 0 and not self.in_a_round):
                self.end(HEAT_OVER if clock.heat_minutes and clock.match_left_ms != 0 else OVER)
        elif self.stage != OVER and clock.match_left_ms == 0:
            self.end(OVER)

    def end(self, stage: int) -> None:
        if self.stage == PLAYING:
            self._credit_heat(1)
        self.stage = stage

    def _deal(self) -> None:
        self.take_seats()
        self.referee = Referee(self.rules, self.rules.deal(self.seats, self.lead))
        self.stage = DEALING
        self.revealed = False  # cards are face up and wait for a call
        self.clock.start_heat()

    def _credit_heat(self, wins: int) -> None:
        for seat in self.referee.leaders:
            self.heat_wins[seat] += wins

    # Joining and leaving

    def must_reseat(self) -> bool:
        return self.stage == PLAYING and not self.in_a_round and self.seats_change()

    def seats_change(self) -> bool:
        """In a match the seats stay until the next deal: a leaver is out, a latecomer waits."""
        return self.roster != self.seats and (self.someone_left() or not self.clock.heat_minutes)

    def someone_left(self) -> bool:
        """And still holds cards."""
        return not set(self.referee.players) <= set(self.roster)

    def reseat(self, newcomers: list[int]) -> None:
        """Deals in `newcomers`, at the seats of players who are out; with none, follows the roster.

        In a match, and once a game is over, nobody joins, and a leaver stays on the sheet as out.
        """
        held = {seat: cards for seat, cards in self.referee.counts.items() if seat not in newcomers}
        if newcomers:
            counts = reseated(held, self.seats)
        elif self.clock.heat_minutes or self.stage != PLAYING:
            counts = dict.fromkeys(self.seats, 0)
            counts.update(reseated(held, [seat for seat in self.seats if seat in self.roster]))
        else:
            counts = reseated(held, self.roster)
            self.take_seats()
        self.recount(counts)

    def take_seats(self) -> None:
        self.seats = self.roster
        self.heat_wins = {seat: self.heat_wins.get(seat, 0) for seat in self.seats}

    # The position, for undo and for the saved game

    def remember(self, cards: bytes, called: list[int] | None = None, resets: bool = False) -> None:
        """Before a move, so that UNDO can take it back."""
        self.history.append(Move(self.snapshot(cards), tuple(called or ()), resets))
        del self.history[:-UNDO_DEPTH]

    def snapshot(self, cards: bytes) -> Position:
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
            self.clock.heat_start_ms,
            self._wins,
            cards,
        )

    def return_to(self, position: Position) -> None:
        self.stage, self.revealed = position.stage, position.revealed
        self.seats, self.roster = position.seats, position.roster
        referee = self.referee = Referee(self.rules, self.by_seat(position.counts))
        referee.pot, referee.players, referee.war = position.pot, position.players, position.war
        referee.drawn, referee.rounds, referee.wars = position.drawn, position.rounds, position.wars
        self.heat, self.clock.heat_start_ms = position.heat, position.heat_start_ms
        self.heat_wins = self.by_seat(position.heat_wins)

    def by_seat(self, row: list[Any]) -> dict[int, Any]:
        return {seat: row[place] for place, seat in enumerate(self.seats)}

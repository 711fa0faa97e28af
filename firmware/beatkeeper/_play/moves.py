"""Every change to the counts, and taking it back."""

from collections import namedtuple

from ..rules.referee import Ruling
from .match import DEALING, OVER, PLAYING, Match, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:  # and where they are used: a game that the box deals is spared their memory
    from .correction import Call, Correction, Layout, Orders

UNDO_DEPTH = 22  # twenty rulings, and then a recount and the end of the game

# `called` is empty unless the move was a call. After a move that `resets` the counts, such as a
# recount or a deal, it is unknown where the real cards were before.
Move = namedtuple("Move", ("before", "called", "resets"))


class Moves(Match):
    def __init__(self, plan: Plan) -> None:
        self.history: list[Move] = []
        self.correction: Correction | None = None
        super().__init__(plan)

    @property
    def orders(self) -> "Orders | None":
        """What the players have yet to do with their real cards."""
        orders = self.correction.orders if self.correction else None
        return orders if orders and orders.needed else None

    def start(self) -> None:
        if self.heat > 1:
            self._remember(resets=True)
        self.stage = PLAYING
        self._heat_start_ms = self.elapsed_ms
        self.edits += 1

    def rule(self, best: list[int]) -> Ruling:
        """Apply a call: one seat won, or several tied."""
        self._remember(best)
        ruling = self.referee.tie(best) if len(best) > 1 else self.referee.win(best[0])
        self.revealed = False
        correction, self.correction = self.correction, None
        if correction and correction.ahead:
            self._correct(correction.real, correction.ahead[1:])
        self.end_if_due()
        return ruling

    def recount(self, counts: dict[int, int]) -> None:
        """A game that the counts had ended opens again; one ended otherwise gets a new result."""
        self._remember(resets=True)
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
        self._remember(resets=True)
        self.heat += 1
        self._deal_again()

    def seat(self, roster: list[int]) -> None:
        """Say who plays from now on. It takes effect between rounds, or at the next deal."""
        if self.stage == DEALING:
            self.roster = roster
            self._deal_again()
        else:
            self._remember()
            self.roster = roster
            self._reseat_if_due()

    def undo(self) -> bool:
        """Back to the counts before the last move. The clock is not turned back."""
        if not self.history:
            return False
        self._take_back(self.history.pop())
        self.edits += 1
        return True

    def _remember(self, called: list[int] | None = None, resets: bool = False) -> None:
        del self.history[: 1 - UNDO_DEPTH]
        self.history.append(Move(self.snapshot(), tuple(called or ()), resets))
        if resets:
            self._cards_are_right()
        self.edits += 1

    def _take_back(self, move: Move) -> None:
        from .correction import Call

        real, ahead = self._real_layout(), self.correction.ahead if self.correction else []
        self.return_to(move.before)
        if move.resets:
            self.correction = None
            self.revealed = real.face_up and self.stage != DEALING
        elif move.called:
            call = Call(bool(self.referee.war), self.referee.contenders, move.called)
            self._correct(real, [call] + ahead)
        else:
            self.revealed = False
            self._correct(real, ahead)
            if not self.orders:
                self._orders_done()

    # The real cards

    def _real_layout(self) -> "Layout":
        from .correction import layout_of

        return self.correction.real if self.correction else layout_of(self.referee, self.revealed)

    def _correct(self, real: "Layout", ahead: "list[Call]") -> None:
        from .correction import Correction

        correction = Correction(real, ahead, self.referee)
        self.correction = correction
        if not (correction.face_up or self.orders):
            self.correction = None

    def _orders_done(self) -> None:
        if self.correction:
            self.revealed = self.correction.face_up
            if not self.correction.ahead:
                self.correction = None
            self.edits += 1

    def _cards_are_right(self) -> None:
        self._orders_done()
        self.correction = None

    def _round_under_way(self) -> bool:
        flipped = self.correction is not None and self.correction.face_up
        return flipped or super()._round_under_way()

    # Joining and leaving

    def _reseat_if_due(self) -> bool:
        """In a match the seats stay until the next deal: a leaver is out, a latecomer waits."""
        if self.roster == self.seats or self.stage != PLAYING:
            return False
        if self.revealed or self._round_under_way():
            return False
        if self.heat_minutes and all(seat in self.roster for seat in self.referee.players):
            return False
        from ..rules._seating import reseated  # few games need it, and play stops for it

        real = self._real_layout()
        if self.heat_minutes:
            counts = dict.fromkeys(self.seats, 0)
            counts.update(reseated(self.referee.counts, self._stayers()))
        else:
            counts = reseated(self.referee.counts, self.roster)
            self._take_seats()
        self._move_cards(counts)
        self._correct(real, [])
        self.end_if_due()
        self.edits += 1
        return True

    def _stayers(self) -> list[int]:
        return [seat for seat in self.seats if seat in self.roster]

    def _move_cards(self, counts: dict[int, int]) -> None:
        self.referee.recount(counts)

"""Keeps track of the real cards, while they do not lie as the counts say."""

from .history import Move
from .match import DEALING, Match

TYPE_CHECKING = False
if TYPE_CHECKING:  # and where they are used: a game that the box deals is spared their memory
    from .correction import Call, Correction, Layout, Orders


class RealCards:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.correction: Correction | None = None

    @property
    def orders(self) -> "Orders | None":
        """What the players have yet to do with them."""
        orders = self.correction.orders if self.correction else None
        return orders if orders and orders.needed else None

    def layout(self) -> "Layout":
        from .correction import layout_of

        if self.correction:
            return self.correction.real
        return layout_of(self._match.referee, self._match.revealed)

    def correct(self, real: "Layout", ahead: "list[Call]") -> None:
        """The counts have moved, and the cards still lie as `real` has them."""
        from .correction import Correction

        correction = self.correction = Correction(real, ahead, self._match.referee)
        if not (correction.face_up or self.orders):
            self.correction = None

    def called(self) -> None:
        correction, self.correction = self.correction, None
        if correction and correction.ahead:
            self.correct(correction.real, correction.ahead[1:])

    def take_back(self, move: Move) -> None:
        """Moves the counts back, and leaves the cards where they are."""
        from .correction import Call

        match, real = self._match, self.layout()
        ahead = self.correction.ahead if self.correction else []
        match.return_to(move.before)
        if move.resets:
            self.correction = None
            match.revealed = real.face_up and match.stage != DEALING
        elif move.called:
            call = Call(bool(match.referee.war), match.referee.contenders, move.called)
            self.correct(real, [call] + ahead)
        else:
            match.revealed = False
            self.correct(real, ahead)
            if not self.orders:
                self.orders_done()

    def orders_done(self) -> None:
        if self.correction:
            self._match.revealed = self.correction.face_up
            if not self.correction.ahead:
                self.correction = None
            self._match.edits += 1

"""A dealt game in which each seat says whether its own card is best, and is marked."""

from ..dealt_game import DealtGame
from . import phases
from .marks import Marks
from .match import Plan, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules._packed_deck import Rhythms

_RESIDENT = True
_UNDO_DEPTH = 3  # the box's own rulings need no correcting, and each move holds a whole deck


class AnsweredGame(DealtGame):
    """A call is the list of the seats that pressed, and may be empty."""

    marks: Marks

    def __init__(self, plan: Plan, rhythms: "Rhythms", seed: int) -> None:
        self.pressed: list[int] = []  # on the cards that are face up
        self.unanswered = 0  # calls in a row in which nobody pressed
        self.recorded_edits = -1
        super().__init__(plan, rhythms, seed)
        self.marks = Marks(len(self._deck))

    @property
    def unrecorded(self) -> bool:  # type: ignore[override]
        """The results are too long to write between two beats, so they wait for a break."""
        return self.phase in phases.AT_REST and self.calls > 0 and self.edits != self.recorded_edits

    @property
    def own_deck(self) -> bool:
        return not isinstance(self._deck.pack, list)

    def most_missed(self, count: int) -> list[tuple[str, int]]:
        """Rhythms whose owners answered wrongly, and how often."""
        return [(self._deck.face(card), times) for card, times in self.marks.most_missed(count)]

    def call(self, called: list[int]) -> None:
        self.pressed = []
        self.unanswered = 0 if called else self.unanswered + 1
        super().call(called)
        del self.history[:-_UNDO_DEPTH]

    def return_to(self, position: Position) -> None:
        super().return_to(position)
        self.pressed = []

    def _wrong_seats(self, called: list[int], best: list[int]) -> list[int]:
        """Marks them too, unless these cards have been answered before."""
        seats = self.referee.contenders
        wrong = [seat for seat in seats if (seat in called) != (seat in best)]
        if not self.answers_seen:
            for seat in seats:
                self.marks.mark(seat, seat in best, seat in called)
                if seat in wrong and self.rules.variant.musical:
                    self.marks.miss(self._first_copy(self._dealer.laid[seat][-1]))
        return wrong

    def _first_copy(self, card: int) -> int:
        pack = self._deck.pack
        card %= len(pack)
        return pack.index(pack[card]) if isinstance(pack, list) else pack.first_copy(card)

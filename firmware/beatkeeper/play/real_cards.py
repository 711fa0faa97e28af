"""What is known of the real cards, while they may not lie as the counts say. See `replay`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .correction import Call, Correction, Orders
    from .history import History
    from .match import Match
    from .order import Order


class RealCards:
    correction: "Correction | None" = None
    order: "Order | None" = None  # it stands until the next round is called
    restored = False  # from a save, which may lack a last flip or call; until the next flip

    def __init__(self, match: "Match", history: "History") -> None:
        self.match, self.history = match, history

    @property
    def orders(self) -> "Orders | None":
        """The steps of the order, until play moves on."""
        orders = self.correction.orders if self.correction else None
        return orders if orders and orders.needed else None

    @property
    def question(self) -> "Call | None":
        """The undone call that is to be made again."""
        return self.correction.question if self.correction else None

    def orders_done(self) -> None:
        if self.correction:
            self.match.revealed = self.correction.face_up
            if not self.correction.question:
                self.correction = None
            self.match.edits += 1

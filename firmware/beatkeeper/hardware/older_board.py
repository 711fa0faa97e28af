"""Makes up for the methods that a board lacks, if it was written for an earlier release."""

from . import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_UNKNOWN_FREE_BYTES = 40_000


class OlderBoard:
    """A contact that it cannot time has been closed for `steady_us` as soon as it is closed."""

    def __init__(self, board: "Any", steady_us: int) -> None:
        self._board = board
        self.closed_us = getattr(
            board, "closed_us", lambda button: steady_us * (board.buttons_down() >> button & 1)
        )
        self.first_edge = getattr(
            board, "first_edge", lambda _: (board.ticks_us() - steady_us) & ticks.MASK
        )
        self.free_bytes = getattr(board, "free_bytes", lambda: _UNKNOWN_FREE_BYTES)
        self.view_of = getattr(board, "view_of", bytes)
        self.import_module = getattr(board, "import_module", __import__)

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._board, name)

"""The rig on CPython, where its screen can also be read as text."""

import traceback
from typing import TYPE_CHECKING

from .bitmap import Mark, Scribe
from .board import SimBoard
from .memory import MemoryFiles
from .panel import Panel
from .private_loader import PrivateLoader
from .rig import Rig

if TYPE_CHECKING:
    from beatkeeper.hardware.board import Files


_LONGEST_PICTURE_MS = 200


class _Board(SimBoard):
    def traceback(self, error: Exception) -> str:
        return "".join(traceback.format_exception(error))


class Simulator(Rig):
    _board_type, _loader_type = _Board, PrivateLoader

    def __init__(
        self, files: "Files | None" = None, panel: Panel | None = None, seed: int = 0
    ) -> None:
        self.scribe = Scribe()
        super().__init__(files or MemoryFiles(), self.scribe.bitmap, panel, seed)

    def text(self) -> str | None:
        """What the panel says; "" when it is dark, None while a picture is on its way."""
        return self.scribe.read(self.panel.frame()) if self.panel.lit else ""

    def marks(self) -> list[Mark]:
        """Each glyph on the panel, and where it is."""
        return self.scribe.marks_on(self.panel.frame()) or []

    @property
    def dozing(self) -> bool:
        return self.panel.dozing

    def finish_picture(self) -> None:
        """Run on until the picture that is being sent is whole."""
        for _ in range(_LONGEST_PICTURE_MS):
            if self.text() is not None:
                return
            self.run_until(self.board.now_us + 1000)

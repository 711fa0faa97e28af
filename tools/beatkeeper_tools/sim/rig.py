"""The firmware on a simulated board, with a hand to press its buttons and pull its plug."""

from beatkeeper import words
from beatkeeper.loader import Loader
from beatkeeper.loop.supervisor import Supervisor

from .board import SimBoard
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beatkeeper.hardware.board import Files
    from beatkeeper.play.game import Game

    from .board import MakeBitmap

    # ("press", milliseconds held, buttons), ("wait", milliseconds, []) or ("power-cycle", 0, [])
    Action = tuple[str, int, list[int]]

TAP_MS = 80
AFTER_RELEASE_MS = 120
_BOOT_MS = 300
_BOUNCE_US = (0, 300, 500, 1100, 1600)  # an odd number, so the contact ends as it began to go


def bounce(at_us: int, closed: bool) -> list[tuple[int, bool]]:
    return [(at_us + late, closed == (turn % 2 == 0)) for turn, late in enumerate(_BOUNCE_US)]


class Rig:
    """With no `panel` given, the one fitted is the kind that the settings name."""

    _board_type, _loader_type = SimBoard, Loader

    def __init__(
        self, files: "Files", make_bitmap: "MakeBitmap", panel: Panel | None = None, seed: int = 0
    ) -> None:
        self.panel = panel or Panel()
        self.board = self._board_type(files, self.panel, make_bitmap, seed)
        self.switch_on()
        if panel is None:
            self.panel.chip = self.supervisor.config.settings.display

    def switch_on(self) -> None:
        self._loader = self._loader_type(self.board.collect_garbage)
        self.supervisor = Supervisor(self.board, self._loader)

    @property
    def game(self) -> "Game | None":
        return self.supervisor.app.device.table.game if self.supervisor.app else None

    def report(self) -> dict[str, object]:
        game = self.game
        if game is None:
            return {"counts": {}, "pot": 0, "rounds": 0, "wars": 0, "winners": []}
        referee = game.match.referee
        return {
            "counts": {str(seat): referee.counts[seat] for seat in game.match.seats},
            "pot": referee.pot,
            "rounds": referee.rounds,
            "wars": referee.wars,
            "winners": game.winners,
        }

    def run_until(self, end_us: int) -> None:
        board = self.board
        board.horizon_us = end_us
        words.choose(self.supervisor.config.settings.language)  # another rig may have run since
        while board.now_us < end_us:
            self.supervisor.step()

    def touch(self, button: int, closed: bool, after_ms: int = 0) -> None:
        for at_us, level in bounce(self.board.now_us + after_ms * 1000, closed):
            self.board.move_contact(at_us, button, level)

    def begin(self, action: "Action") -> int:
        """Set an action going. Returns the time at which it is over."""
        kind, millis, buttons = action
        if kind == "power-cycle":
            self._loader.switch_to([])
            self.panel.power_up()
            self.switch_on()
            millis = _BOOT_MS
        elif kind == "press":
            for button in buttons:
                self.touch(button, True)
                self.touch(button, False, millis)
            millis += AFTER_RELEASE_MS
        return self.board.now_us + millis * 1000

    def do(self, action: "Action") -> None:
        self.run_until(self.begin(action))

    def boot(self) -> None:
        self.do(("wait", _BOOT_MS, []))

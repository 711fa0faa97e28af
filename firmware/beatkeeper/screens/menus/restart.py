"""Restarts the interpreter after a tool, where memory is short.

A tool's names outlast its code, and only a restart gives their memory back to play. A lesson is
changed after a restart too, as that work needs more room in one piece than the menus leave.
"""

from ...graphics import layout
from ...graphics.canvas import HEIGHT, Canvas
from ...play import phases
from ...saves import hand_over
from ...saves.storage import GAME, HAND_OVER, PREVIOUS_GAME, SETTINGS
from ...saves.writer import game_file
from ...words import tr
from ..base import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

_ROOMY_BYTES = 85_000  # beside the menus. A Pico has more, and a Pico W less


def begin(flow: "Navigator") -> bool:
    """Says whether a restart is worth its wait, and would lose nothing."""
    device, game = flow.device, flow.device.game
    if (game and game.phase == phases.JUST_ENDED) or not _is_short(flow):
        return False
    if not hand_over.can_carry((game, device.previous)):
        return False
    flow.show(_RestartScreen(flow, None))
    return True


def change_lesson(flow: "Navigator", part: int) -> None:
    """To that part or, with 0, to a new lesson."""
    if _is_short(flow):
        flow.show(_RestartScreen(flow, part))
    else:
        _change(flow, part)


def _change(flow: "Navigator", part: int | None) -> None:
    if part is not None:
        flow.device.modes.load("state.lesson").change(flow.device, part)
    flow.follow()


def _is_short(flow: "Navigator") -> bool:
    """Of memory, on a board that can restart."""
    board = flow.device.board
    if not board.restart:
        return False
    board.collect_garbage()
    return board.free_bytes() < _ROOMY_BYTES


class _RestartScreen(Screen):
    """The panel goes on showing it while the interpreter starts."""

    def __init__(self, flow: "Navigator", part: int | None) -> None:
        super().__init__(flow)
        self._part = part

    def event(self, kind: int, button: int) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        layout.lines(canvas, tr("One moment"), bottom=HEIGHT)
        self.later = self._restart

    def _restart(self) -> None:
        """If anything cannot be saved, play goes on as it is."""
        device = self.device
        device.modes.leave()
        try:
            if self._hand_over() and device.board.restart:
                device.board.restart()
        except MemoryError:
            pass
        _change(self.flow, self._part)

    def _hand_over(self) -> bool:
        device, store = self.device, self.device.store
        store.save(SETTINGS, device.config.settings_data())
        files = [(PREVIOUS_GAME, device.previous), (GAME, device.game)]
        if not device.previous:  # a game reaches its new file before it leaves the old
            files.reverse()
        for name, game in files:
            store.write(name, game_file(game))
        if not store.has_failed:
            data = hand_over.to_data((device.game, device.previous), device.seats)
            store.save(HAND_OVER, dict(data, part=self._part))
        return not store.has_failed

"""The base of the menus and the tools, and the seats that go up and down in them."""

from ...hardware.buttons import HOLD, LESS, MORE, PLAY, TIE
from ...state.device import Device
from ...state.notices import UNTIL_SEEN_MS
from ...words import tr
from ..base import Navigator, Screen


class Arrows:
    """Which seats go up and which down, so that a menu can be worked from any side of the table.

    Seats 1 and 2 always go up and down. Each other playing seat takes the way that has fewer.
    """

    def __init__(self, device: Device) -> None:
        game = device.table.game
        playing = sorted(game.match.roster if game else device.table.seats)
        self._less = [LESS] if LESS in playing else []
        self._more = [MORE] if MORE in playing else []
        for seat in playing:
            if seat not in (LESS, MORE):
                fewer = self._less if len(self._less) <= len(self._more) else self._more
                fewer.append(seat)
        # For the hints.
        self.less = str(self._less[0] if self._less else LESS)
        self.more = str(self._more[0] if self._more else MORE)
        self.steps = f"[{self.less}] - [{self.more}] + "

    def step(self, button: int) -> int:
        """-1 or +1 for a seat, and 0 for any other button."""
        if button >= TIE:
            return 0
        if button in self._less or (button % 2 and button not in self._more):
            return -1
        return 1


class SubScreen(Screen):
    """Lies over `parent`, and returns to it; with None, to wherever the game stands.

    Holding PLAY leaves the menus altogether.
    """

    def __init__(self, flow: Navigator, parent: Screen | None) -> None:
        super().__init__(flow)
        self.parent = parent
        self._arrows = Arrows(self.device)

    def back(self) -> None:
        if self.parent:
            self.flow.show(self.parent)
        else:
            self._leave_menus()

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == HOLD and button == PLAY:
            self.leave()
        else:
            super().event(kind, button, at_ms)

    def tick(self, elapsed_ms: int) -> None:
        if self.device.lock.has_lapsed:
            self.say(tr("Locked again"), UNTIL_SEEN_MS)
            self._leave_menus()

    def leave(self) -> None:
        """PLAY has been held. A screen with work in hand keeps it, or says that it is lost."""
        self._leave_menus()

    def _leave_menus(self) -> None:
        self.flow.home()

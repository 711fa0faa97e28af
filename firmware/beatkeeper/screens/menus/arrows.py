"""Which seats go up and down in the menus, so that they can be worked from any side."""

from ...hardware.buttons import LESS, MORE, TIE
from ...state.device import Device


class Arrows:
    """Seats 1 and 2 always do. Each other playing seat takes the way that has fewer players."""

    def __init__(self, device: Device) -> None:
        playing = sorted(device.game.roster if device.game else device.seats)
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

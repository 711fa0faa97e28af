"""Keeps the simulated board's clock level with the wall's."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .simulator import Simulator

if TYPE_CHECKING:
    from .rig import Action

_LONGEST_CATCH_UP_US = 1_000_000  # a laptop that slept does not race through the game
_SETTLE_US = 1_000_000


class Live:
    """`actions` are a demo's, to be played along with whatever the user presses."""

    def __init__(self, simulator: Simulator, actions: "Iterator[Action] | None" = None) -> None:
        self.simulator = simulator
        self.is_demo = actions is not None
        self._actions = actions or iter(())
        self._busy_until_us = 0
        self._origin_us = time.perf_counter_ns() // 1000

    def clock_us(self) -> int:
        return time.perf_counter_ns() // 1000 - self._origin_us

    def catch_up(self) -> None:
        simulator = self.simulator
        self._origin_us += max(0, self.clock_us() - simulator.board.now_us - _LONGEST_CATCH_UP_US)
        simulator.run_until(self.clock_us())
        if simulator.board.now_us >= self._busy_until_us:
            action = next(self._actions, None)
            if action:
                self._busy_until_us = simulator.begin(action)

    def switch_off(self) -> None:
        """Give the last press its time to be saved, and a game with marks its results."""
        game, app = self.simulator.game, self.simulator.supervisor.app
        if app and (app.device.table.drill or (game and game.kind.has_results)):
            app.flow.home()
        self.simulator.run_until(self.simulator.board.now_us + _SETTLE_US)

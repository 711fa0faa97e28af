"""The bots' eyes, ears and fingers. They have the screen and the sound, and nothing else."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..rig import TAP_MS
from ..simulator import Simulator
from .obeying import is_order

if TYPE_CHECKING:
    from ..rig import Action

# What the screen says when it wants a call or a deal, and at the end of a heat or a game.
ASKED, DEAL, HEAT_OVER, OVER = "Who won?", "Shuffle and deal", "next heat [TIE]", "again [TIE]"
_NOTICE = re.compile(r"\[[^][]* [^][]*\]$")  # words, dark on light, over the footer
_LONGEST_WAIT_MS = 120_000
_NEAR_US = 60_000
_SILENCE_US = 1_000  # the notes of one sound follow each other closer than this


def press(*buttons: int) -> "Action":
    return "press", TAP_MS, list(buttons)


def wait(millis: int) -> "Action":
    return "wait", millis, []


class Table:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self.screen = ""  # at the last look
        self.pressed_ms = 0  # when they last touched a button
        self._tones_heard = 0
        self._last_hertz = self._reveal_hertz = self._last_us = self._beat_us = 0

    @property
    def now_ms(self) -> int:
        return self._simulator.board.now_us // 1000

    @property
    def paused(self) -> bool:
        return self.sees("[PLAY] go on") or (is_order(self.screen) and not self.notice)

    @property
    def notice(self) -> bool:
        return bool(_NOTICE.search(self.screen))

    @property
    def on_the_beat(self) -> bool:
        """The reveal has just sounded, or the next beat is about to."""
        near = self.now_ms * 1000 - self._last_us > self._beat_us - _NEAR_US
        return near or self._last_hertz == self._reveal_hertz

    def sees(self, *words: str) -> bool:
        return any(word in self.screen for word in words)

    def look(self) -> "Iterator[Action]":
        """Waits for a whole picture."""
        deadline_ms = self.now_ms + _LONGEST_WAIT_MS
        while not (text := self._simulator.text()):
            if self.now_ms > deadline_ms:
                raise RuntimeError("the screen is dark")
            yield wait(10)
        self.screen = text

    def watch_for(self, *prompts: str) -> "Iterator[Action]":
        yield from self.repeat_until(wait(100), lambda: self.sees(*prompts))

    def repeat_until(self, action: "Action", found: Callable[[], bool]) -> "Iterator[Action]":
        deadline_ms = self.now_ms + _LONGEST_WAIT_MS
        yield from self.look()
        while not found():
            if self.now_ms > deadline_ms:
                raise RuntimeError(f"the bots are lost, and the screen says {self.screen!r}")
            yield action
            yield from self.look()

    def reveals(self) -> int:
        """How many have sounded since it was last asked. The first is an octave above the chant."""
        tones, heard = self._simulator.board.tones, 0
        for place in range(self._tones_heard, len(tones)):
            tone, gap_from_us = tones[place], tones[place - 1].end_us if place else 0
            if tone.start_us - (gap_from_us or 0) > _SILENCE_US:
                if not self._reveal_hertz and tone.hertz == 2 * self._last_hertz:
                    self._reveal_hertz = tone.hertz
                if tone.hertz == self._reveal_hertz:
                    heard, self._beat_us = heard + 1, tone.start_us - self._last_us
                self._last_hertz, self._last_us = tone.hertz, tone.start_us
        self._tones_heard = len(tones)
        return heard

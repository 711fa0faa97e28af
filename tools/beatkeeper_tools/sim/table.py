"""The bots' eyes, ears and fingers."""

import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import TYPE_CHECKING

from beatkeeper import sounds
from beatkeeper.hardware.buttons import TIE

from .real_cards import RealCards
from .rig import TAP_MS
from .simulator import Simulator

if TYPE_CHECKING:
    from .rig import Action

# What the screen says when it wants a call, and at the end of a heat or a game.
ASKED, HEAT_OVER, OVER = "Who won?", "next heat [TIE]", "again [TIE]"

_GLANCE_MS = 300
_LONGEST_WAIT_MS = 120_000
_UNCHANTED_ROUND_MS = 1_000  # any quicker, and the next winner would be taken for a rival
_SILENCE_US = 1_000  # the notes of one sound follow each other closer than this
_READY = re.compile(r"[Pp]ress \[(\d|SEAT)\]|Ready\? Press your seat|Then press")


def press(*buttons: int) -> "Action":
    return "press", TAP_MS, list(buttons)


def wait(millis: int) -> "Action":
    return "wait", millis, []


class Table:
    cards: RealCards

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._tones_heard = 0
        self._turns = count()
        self.correcting = False  # cards move only as the screen says
        self._reveals_due = 0  # heard after a corrected call, before the screen named the fighters
        self.power_was_cut = self.was_paused = False  # the guide's advice holds until the next call

    @property
    def chanted(self) -> bool:
        return self._simulator.supervisor.config.settings.chant

    @property
    def screen(self) -> str:
        return self._simulator.text() or ""

    def sees(self, *words: str) -> bool:
        screen = self.screen
        return any(word in screen for word in words)

    def counts_shown(self) -> list[int]:
        cells = re.findall(r"\[\d\] (\d+|out)|\d \[(\d+|out)\]", self.screen.partition(" | ")[2])
        return [int("".join(cell).replace("out", "0")) for cell in cells]

    def watch_for(self, *prompts: str, glance_ms: int = _GLANCE_MS) -> "Iterator[Action]":
        """Meanwhile they flip, do as the screen says, and press when it asks if they are ready."""
        waited_ms = 0
        while True:
            self._listen()
            text = self._simulator.text()
            if text and self.correcting and "Pot " not in text:
                self.cards.obey(text)
            if text and any(prompt in text for prompt in prompts):
                return
            if waited_ms > _LONGEST_WAIT_MS:
                raise RuntimeError(f"the bots waited for {prompts}, but the screen says {text!r}")
            pause_ms = glance_ms if text is not None else 10
            waited_ms += pause_ms
            yield wait(pause_ms)
            ready = _READY.search(text or "")
            if ready and _READY.search(self.screen):
                yield press(self._who_is_ready(ready[1]))

    def press_until(self, button: int, found: Callable[[str], bool]) -> "Iterator[Action]":
        while True:
            yield from self.watch_for("|")
            if found(self.screen):
                return
            yield press(button)

    def best(self) -> list[int]:
        """Once the screen asks. With no reveal to be heard, that is their cue to flip."""
        silent = not self.chanted or not self._simulator.supervisor.config.settings.volume
        if (silent or self.was_paused) and not self.cards.face_up:  # a pause can cut a reveal off
            self.cards.flip()
        if not self.cards.face_up:
            raise RuntimeError(f"no cards are face up, but the screen says {self.screen!r}")
        return self.cards.best()

    def report(self, called: list[int]) -> "Iterator[Action]":
        """The presses for a call."""
        if not self.chanted:
            yield wait(_UNCHANTED_ROUND_MS)
        if len(called) == 1:
            yield press(called[0])
            return
        yield press(TIE)
        yield from self.watch_for("|")
        if self.sees("WHO TIED?"):
            yield from map(press, [*called, TIE])

    def call(self, called: list[int]) -> "Iterator[Action]":
        yield from self.report(called)
        self.act_on(called)

    def act_on(self, called: list[int]) -> None:
        self.cards.act_on(called)
        self.power_was_cut = self.was_paused = False

    def begin_correcting(self) -> None:
        self.correcting = True
        self.cards.expect_orders()

    def end_correcting(self) -> None:
        named = re.search(r"Who won\? Seats ([\d,]+)", self.screen)
        fighters = [int(seat) for seat in named[1].split(",")] if named else []
        self.cards.orders_done(fighters, self._reveals_due)
        self.correcting, self._reveals_due = False, 0

    def _who_is_ready(self, named: str | None) -> int:
        if named and named.isdigit():
            return int(named)
        players = self.cards.dealer.players  # someone tries, until it is one whom it waits for
        return players[next(self._turns) % len(players)]

    def _listen(self) -> None:
        tones = self._simulator.board.tones
        settings = self._simulator.supervisor.config.settings
        reveal_hertz = sounds.base_hertz(settings.pitch) * sounds.REVEAL.notes[0][0] // 100
        for place in range(self._tones_heard, len(tones)):
            tone, gap_from_us = tones[place], tones[place - 1].end_us if place else 0
            if tone.hertz == reveal_hertz and tone.start_us - (gap_from_us or 0) > _SILENCE_US:
                if self.power_was_cut:
                    self.cards.unflip()
                if self.correcting:
                    self._reveals_due += 1
                else:
                    self.cards.flip()
        self._tones_heard = len(tones)

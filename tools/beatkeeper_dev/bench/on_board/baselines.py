"""The two usual ways to write a metronome, doing the firmware's work with its own parts."""

import gc
import time

from machine import Timer

from beatkeeper.graphics import counts, layout
from beatkeeper.graphics.canvas import Canvas
from beatkeeper.hardware.oled import Oled
from beatkeeper.hardware.pico import PicoBoard
from beatkeeper.hardware.pins import PINS
from beatkeeper.saves.storage import Store
from beatkeeper.screens.play.in_play import draw_word

_TONE_MS = 50


class Table:
    def __init__(self) -> None:
        self.board = PicoBoard()
        self.board.wire(PINS)
        self.board.set_pitch(1175)
        self.beats = 0
        self._canvas, self._oled = Canvas(self.board), Oled(self.board)
        self._store = Store(self.board.files)
        self._frames = 0
        self._pressed_beat = -1
        self._word, self._second = "", 0

    def strike(self, _timer: object = None) -> None:
        self.board.strike(13000, time.ticks_us())
        self.beats += 1

    def show_word(self) -> None:
        self._show(("KEEP", "THE", "BEAT")[self.beats % 3])

    def show_clock(self) -> None:
        if time.ticks_ms() // 1000 != self._second:
            self._show(self._word)

    def answer_press(self) -> None:
        if self.board.take_edges() and self._pressed_beat != self.beats:
            self._pressed_beat = self.beats
            self._show("")
            self._store.save("baseline", [self.beats] * 50)

    def _show(self, word: str) -> None:
        canvas, now_ms = self._canvas, time.ticks_ms()
        self._word, self._second = word, now_ms // 1000
        canvas.clear()
        layout.title(canvas, layout.clock_text(self._second), f"Round {self.beats // 5}")
        if word:
            draw_word(canvas, word, reveal=word == "BEAT")
        else:
            counts.draw(canvas, {seat: 30 + seat for seat in range(1, 7)}, [1], [])
            layout.footer(canvas, "Pick up the cards")
        self._oled.show(canvas.pixels())
        while self._oled.has_work(now_ms):
            self._oled.work(now_ms, pages=8)
        self._frames += 1
        if self._frames % 6 == 0:
            gc.collect()


def sleep_loop(tempo: int) -> None:
    table = Table()
    while True:
        table.strike()
        time.sleep_ms(_TONE_MS)
        table.board.silence()
        table.show_word()
        table.answer_press()
        time.sleep_us(60_000_000 // tempo - _TONE_MS * 1000)


def timer(tempo: int) -> None:
    table, shown = Table(), 0
    Timer(  # type: ignore[call-overload]  # the stubs allow only one of these keywords
        period=60_000_000 // tempo, tick_hz=1_000_000, callback=table.strike
    )
    while True:
        if shown != table.beats:
            shown = table.beats
            table.show_word()
            table.board.silence()
        table.show_clock()
        table.answer_press()
        time.sleep_ms(1)

"""Plays a timeline by PIO, fed by DMA. Neither needs the processor, so nothing can delay a note.

The transfer is not a ring. It ends with the timeline, so a crash cannot leave the sound going.
"""

from array import array
from time import ticks_add, ticks_diff, ticks_us

from machine import Pin, disable_irq, enable_irq, mem32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rp2 import DMA, StateMachine

    from .board import Note

HERTZ = 1_000_000
_OVERHEAD_US = 10  # the program's own, in each period
_SWAP_US = 1_000  # twice the longest that it takes to swap one transfer for another
DOUBT_US = 300  # between our clock and the state machine's
_STARTING_US = 60  # from reading the time until a state machine that stood still is going

# PIO0's first state machine. The RP2350 has it in the same place, and a radio takes another.
_FLIP_SHIFTCTRL, _JOIN_RX = 0x502010D0, 0x80000000  # flipping that bit empties the FIFO
_LED_OFF = 0xA003  # `mov pins, null`


class PioPlayer:
    def __init__(self, machine: "StateMachine", dma: "DMA", pins: list[Pin]) -> None:
        """`pio_start` has set those two up."""
        self._machine, self._dma, self._pins = machine, dma, pins
        self._words = array("I")  # kept for as long as the transfer reads them
        self._ends: list[int] = []  # the ticks at which each entry ends

    def play(self, notes: "list[Note]") -> None:
        """The entry that is playing is left to end, so that what follows it stays exact.

        Only if that would hide a note does the machine start afresh, a few microseconds out.
        """
        while True:
            now = ticks_us()
            end = _first_after(self._ends, ticks_add(now, _SWAP_US))
            soonest = ticks_add(now, 3 * _SWAP_US)
            start = _first_after([note[0] for note in notes if note[1] or end is None], soonest)
            going = end is not None and (start is None or ticks_diff(start, end) > -_OVERHEAD_US)
            if going:
                start = end
            else:
                self.stop()
                for pin in self._pins:  # `set_led` takes the LED's pin for itself
                    pin.init(Pin.ALT, alt=Pin.ALT_PIO0)
            if start is None:
                return
            words, ends = _entries(notes, start)
            while going and ticks_diff(ticks_us(), now) < _SWAP_US + DOUBT_US:
                pass  # for the machine to read any entry that was about to begin
            if self._swap(words, ends, going):
                return

    def stop(self) -> None:
        # It has no branch, and so no place at which a second Ctrl-C could cut it short.
        self._dma.active(False)
        mem32[_FLIP_SHIFTCTRL] = mem32[_FLIP_SHIFTCTRL] = _JOIN_RX
        self._machine.restart()
        self._machine.exec(_LED_OFF)
        self._ends = []

    def _swap(self, words: "array[int]", ends: list[int], going: bool) -> bool:
        """Says whether it was in time. Only a machine that stands still needs the first entry."""
        dma, wanted = self._dma, memoryview(words)[2 if going else 0 :]
        interrupts = disable_irq()
        try:
            if ticks_diff(ends[0], ticks_us()) < _SWAP_US:
                return False
            dma.active(False)
            mem32[_FLIP_SHIFTCTRL] = mem32[_FLIP_SHIFTCTRL] = _JOIN_RX
            dma.config(read=wanted, count=len(wanted))
            words[1] = max(0, ticks_diff(ends[0], ticks_us()) - _STARTING_US)
            dma.active(True)
            self._words, self._ends = words, ends
            return True
        finally:
            enable_irq(interrupts)


def _first_after(times: list[int], moment: int) -> int | None:
    for at in times:
        if ticks_diff(at, moment) > 0:
            return at
    return None


def _entries(notes: "list[Note]", start: int) -> "tuple[array[int], list[int]]":
    """A wait until `start`, and the notes from there on, as the PIO program reads them.

    A tone is whole periods, and the silence after it takes up what is left.
    """
    words, ends, lit_until = [0, 0], [start], start
    for at, micros, hertz, duty, lit in notes:
        gap_us = ticks_diff(at, ends[-1])
        if gap_us >= _OVERHEAD_US:
            words += (int(lit and at == lit_until), gap_us - _OVERHEAD_US)
            ends.append(at)
            gap_us = 0
        if micros:
            period_us = (HERTZ + hertz // 2) // hertz
            periods = (micros + gap_us) // period_us
            if periods > 0:
                pulse = duty and max(1, period_us * duty >> 16)
                low_us = period_us - _OVERHEAD_US - (pulse and pulse + 1)
                words += (pulse << 16 | (periods - 1) << 1 | lit, low_us)
                ends.append(ticks_add(ends[-1], periods * period_us))
            if lit:
                lit_until = ticks_add(at, micros)
    words += (0, 0)  # which puts the LED out
    return array("I", words), ends

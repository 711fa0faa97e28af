"""The PIO program that plays the buzzer and the LED, and a silent check that it keeps time.

Each cycle is a microsecond.
An entry is two words. The first holds, from its lowest bit: the LED; 15 bits for the number of
periods, less one; and 16 bits for the pulse, which lasts one cycle more, or is left out if 0.
The second is the rest of a period, less ten cycles. With no entry, it waits with the pin low.
"""

from time import ticks_add, ticks_diff, ticks_us

from machine import Pin, freq
from rp2 import DMA, PIO, StateMachine, asm_pio

from .pio_player import DOUBT_US, HERTZ, PioPlayer

TYPE_CHECKING = False
if TYPE_CHECKING:  # the assembler supplies these
    from rp2.asm_pio import (
        isr,
        jmp,
        label,
        mov,
        not_x,
        not_y,
        osr,
        out,
        pins,
        pull,
        x,
        x_dec,
        y,
        y_dec,
    )

_TX_FIFO, _TX_REQUEST = 0x50200010, 0  # of PIO0's first state machine, on an RP2350 too
_CHECK_US, _CHECKS = 3_000, 3


@asm_pio(sideset_init=PIO.OUT_LOW, out_init=PIO.OUT_LOW, out_shiftdir=PIO.SHIFT_RIGHT)
def tones() -> None:
    label("entry")
    pull().side(0)
    out(pins, 1).side(0)
    out(y, 15).side(0)
    out(isr, 16).side(0)
    pull().side(0)

    label("period")
    mov(x, isr).side(0)
    jmp(not_x, "gap").side(0)
    label("high")
    jmp(x_dec, "high").side(1)
    label("gap")
    mov(x, osr).side(0)
    label("low")
    jmp(x_dec, "low").side(0)
    jmp(not_y, "entry").side(0)
    jmp(y_dec, "period").side(0)[4]  # as long as reading an entry, so all periods are alike


def checked_player(buzzer: Pin, led: Pin | None) -> PioPlayer | None:
    if freq() % HERTZ:  # the divider would be only nearly right
        return None
    dma = DMA()
    dma.active(False)  # a soft reset does not stop a transfer
    itself = dma.channel  # type: ignore[attr-defined]  # an RP2350's default chains to another
    control = dma.pack_ctrl(inc_write=False, treq_sel=_TX_REQUEST, chain_to=itself)
    dma.config(write=_TX_FIFO, ctrl=control)
    machine = StateMachine(0, tones, freq=HERTZ, sideset_base=buzzer, out_base=led)
    machine.active(True)
    player = PioPlayer(machine, dma, [pin for pin in (buzzer, led) if pin])
    for _ in range(_CHECKS):  # a collection could spoil one
        if _keeps_time(player, machine):
            return player
    machine.active(False)
    return None


def _keeps_time(player: PioPlayer, machine: StateMachine) -> bool:
    """Plays silence, revises it, and times the moment at which the last entry is read."""
    start = ticks_add(ticks_us(), 2 * _CHECK_US)
    end = ticks_add(start, 2 * _CHECK_US)
    notes = [(start, _CHECK_US, 4000, 0, False)]
    player.play(notes)
    player.play(notes + [(end, 0, 0, 0, False)])
    while machine.tx_fifo() and ticks_diff(ticks_us(), end) < _CHECK_US:
        pass
    late_us = ticks_diff(ticks_us(), end)
    player.stop()
    return abs(late_us) < DOUBT_US

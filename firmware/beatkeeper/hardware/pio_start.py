"""Sets up the state machine and its DMA channel, and checks in silence that they keep time."""

from time import ticks_add, ticks_diff, ticks_us

from machine import Pin, freq
from rp2 import DMA, StateMachine

from .pio_player import DOUBT_US, HERTZ, PioPlayer
from .tone_program import tones

_TX_FIFO, _TX_REQUEST = 0x50200010, 0  # of PIO0's first state machine, on an RP2350 too
_CHECK_US, _CHECKS = 3_000, 3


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

"""The PIO program that plays the buzzer and the LED. Each cycle is a microsecond.

An entry is two words. The first holds, from its lowest bit: the LED; 15 bits for the number of
periods, less one; and 16 bits for the pulse, which lasts one cycle more, or is left out if 0.
The second is the rest of a period, less ten cycles. With no entry, it waits with the pin low.
"""

# mypy: ignore-errors
# ruff: noqa: F821

from rp2 import PIO, asm_pio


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

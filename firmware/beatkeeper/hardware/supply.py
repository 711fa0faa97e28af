"""Reads the supply's voltage, and so tells a Pico W from a Pico, whose MicroPython it shares.

GP29 has a third of VSYS. On a W it has that only while GP25 is high, and otherwise reads as 0.
`doctor` sends this file to a board as it is, so it imports nothing of ours.
"""

from time import sleep_us

from machine import ADC, Pin

_GATE_GPIO, _VSYS_GPIO = 25, 29
_FULL_SCALE_MV = 3 * 3300
_LEAST_MV, _MOST_MV = 1800, 5800  # a Pico runs on no other, but a clone's pin may be unconnected
_SETTLE_US = 300
_LOW_READINGS = 3  # the ADC's first


class Supply:
    def __init__(self) -> None:
        self._adc = ADC(Pin(_VSYS_GPIO))
        self._gate = Pin(_GATE_GPIO, Pin.OUT, value=0)
        self.is_a_w = self._read() is None and self._read_through_gate() is not None

    def millivolts(self) -> int | None:
        return self._read_through_gate() if self.is_a_w else self._read()

    def _read_through_gate(self) -> int | None:
        self._gate.value(1)
        millivolts = self._read()
        self._gate.value(0)
        return millivolts

    def _read(self) -> int | None:
        sleep_us(_SETTLE_US)
        for _ in range(_LOW_READINGS):
            self._adc.read_u16()
        millivolts = self._adc.read_u16() * _FULL_SCALE_MV >> 16
        return millivolts if _LEAST_MV <= millivolts <= _MOST_MV else None

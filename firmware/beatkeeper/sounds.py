"""Everything the buzzer can say."""

_BASE_HERTZ = (880, 1047, 1175, 1319, 1568, 1760)  # the pitch setting: A C D E G A
_DUTIES = (0, 600, 1800, 5000, 13000, 32768)  # the volume setting; half duty is the loudest
_LOUD_HERTZ = (2000, 2300, 2600, 2900, 3200, 3500, 3800, 4100, 4500)  # where piezos resonate


class Sound:
    """Notes are (percent of the base pitch, milliseconds); 0 percent is a rest."""

    _soft = _silent = False
    _urgent = False  # about the wiring, so heard even at volume 0
    in_tune = False  # its pitch is the point, so the loud voice leaves it alone

    def __init__(
        self,
        *notes: tuple[int, int],
        lit: bool = True,
        soft: bool = False,
        silent: bool = False,
        urgent: bool = False,
    ) -> None:
        self.notes = notes
        self.lit = lit
        if soft or silent or urgent:  # a default is left to the class, where it takes no memory
            self._soft, self._silent, self._urgent = soft, silent, urgent

    def hertz(self, percent: int, pitch: int, loud_voice: int | str) -> int:
        """A piezo is loud only near one pitch, so the loud voice keeps close to it."""
        if isinstance(loud_voice, int) and not (self.in_tune or self._urgent):
            return _LOUD_HERTZ[loud_voice - 1] * (700 + percent) // 800  # a reveal is a tone up
        return base_hertz(pitch) * percent // 100

    def duty(self, volume: int) -> int:
        if self._urgent:
            return _DUTIES[-1]
        return 0 if self._silent else _DUTIES[volume] // (4 if self._soft else 1)


def base_hertz(pitch: int) -> int:
    return _BASE_HERTZ[pitch - 1]


_MAJOR_SCALE = (100, 112, 126, 133, 150, 168, 189, 200)

# In a game. Each is over before the next beat at the fastest tempo.
WORD = Sound((100, 50))
REVEAL = Sound((200, 120))
TICK = Sound((75, 20), lit=False, soft=True)
COUNT_IN = Sound((75, 40))
TAKEN = Sound((126, 25), (150, 25))
WAR = Sound((133, 40), (94, 40), (133, 40))
OUT = Sound((84, 50), (67, 50), (50, 50))
WRONG = Sound((53, 120))
HURRY = Sound((89, 40))
WARNING = Sound((252, 50), (300, 50), (252, 50))

TUNE = Sound((100, 110), (126, 110), (150, 110), (200, 220), (168, 110), (200, 330))

ACCENT = Sound((200, 20))
CLICK = Sound((133, 15))
SUBDIVISION = Sound((100, 10), lit=False, soft=True)
FLASH_ACCENT = Sound((100, 100), silent=True)
FLASH = Sound((100, 30), silent=True)

SCALE = Sound(*[note for step in _MAJOR_SCALE for note in ((step, 150), (0, 50))], urgent=True)
NO_DISPLAY = Sound((60, 250), (0, 150), (60, 250), (0, 150), (60, 250), urgent=True)

"""What a class says for a note. Kodály names its length, and the others its place in the beat."""

from ..rules.bars import Bars
from ..rules.values import TICKS_PER_BEAT

# By a note's ticks.
_KODALY = {384: "ta-a-a-a", 288: "ta-a-a", 192: "ta-a", 144: "tam", 96: "ta", 72: "tim", 48: "ti"}
# By the ticks into a beat of 96, and into one of 144. Each has Takadimi, counts, and Kodály.
_SIMPLE = {24: "ka e ka", 48: "di & ti", 72: "mi a ka", 32: "ki la o", 64: "da li la"}
_COMPOUND = {48: "ki la ti", 96: "da li ti", 24: "va ta ka", 72: "di ta ka", 120: "ma ta ka"}
_SYSTEMS = ("takadimi", "counts", "kodaly")
_SIXTEENTH, _TRIPLET = 24, 32


def syllables(bars: Bars, system: str) -> list[str]:
    """One for each note, or none with the setting off."""
    if system not in _SYSTEMS:
        return []
    return [_syllable(bars, place, note, system) for place, note in enumerate(bars.rhythm.split())]


def _syllable(bars: Bars, place: int, note: str, system: str) -> str:
    start, is_sounded = bars.starts[place], place in bars.sounded
    ticks, (beat, into) = bars.starts[place + 1] - start, divmod(start, bars.beat_ticks)
    by_place = (_SIMPLE if bars.beat_ticks == TICKS_PER_BEAT else _COMPOUND).get(into)
    word = by_place.split()[_SYSTEMS.index(system)] if by_place else ""
    if system == "counts":
        word = word if into else str(1 + beat % bars.bar)
        return word if is_sounded or not word else "(" + word + ")"
    if not is_sounded:
        return "sh" if system == "kodaly" and "r" in note else ""
    if system == "takadimi":
        return word if into else "ta" + "-a" * (ticks // bars.beat_ticks - 1)
    if ticks in (_SIXTEENTH, _TRIPLET):
        return word if into else "ti" if ticks == _SIXTEENTH else "tri"
    return _KODALY.get(ticks, "")

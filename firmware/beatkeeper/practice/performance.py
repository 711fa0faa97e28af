"""A rhythm as the buzzer plays it, against the beat."""

from ..rules.values import TICKS_PER_BEAT, note_ticks
from ..sounds import Sound

COUNT_IN_BEATS = 2
_NOTE, _CLICK, _SILENCE = 100, 200, 0  # percent of the base pitch
_CLICK_MS, _BREATH_MS = 15, 40


def performance(rhythm: str, tempo: int) -> Sound:
    """A count-in, and then the notes. One buzzer has to do both, so each beat cuts in briefly.

    A note ends a breath early, unless it is tied.
    """

    def millis(ticks: int) -> int:
        return (ticks * 60_000 + tempo * TICKS_PER_BEAT // 2) // (tempo * TICKS_PER_BEAT)

    ticks = COUNT_IN_BEATS * TICKS_PER_BEAT
    stretches = [(_SILENCE, millis(ticks))]  # each pitch, and when it ends
    for note in rhythm.split():
        start_ms = millis(ticks)
        ticks += note_ticks(note)
        if "r" not in note:
            breath_ms = 0 if "~" in note else min(_BREATH_MS, (millis(ticks) - start_ms) // 3)
            stretches.append((_NOTE, millis(ticks) - breath_ms))
        stretches.append((_SILENCE, millis(ticks)))
    pieces: list[tuple[int, int]] = []
    now_ms = beat = 0
    for pitch, end_ms in stretches:
        while now_ms < end_ms:
            beat_ms = millis(beat * TICKS_PER_BEAT)
            if now_ms == beat_ms:
                piece, beat = (_CLICK, _CLICK_MS), beat + 1
            else:
                piece = (pitch, min(end_ms, beat_ms) - now_ms)
            now_ms += piece[1]
            if pieces and pieces[-1][0] == piece[0]:
                piece = (piece[0], pieces.pop()[1] + piece[1])
            pieces.append(piece)
    return Sound(*pieces)

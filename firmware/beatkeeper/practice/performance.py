"""A rhythm as the buzzer plays it, against the beat. One buzzer has to sound both."""

from ..rules.values import TICKS_PER_BEAT, note_ticks
from ..sounds import CLICK, Sound

COUNT_IN_BEATS = 2
_NOTE, _COUNT, _SILENCE = 100, 200, 0  # percent of the base pitch
_CLICK_MS, _BREATH_MS = 15, 40


def performance(rhythm: str, tempo: int, beat_ticks: int) -> Sound:
    """It is to be known by ear, so each note sounds whole, and only a rest lets the beat click."""
    pieces = _pieces(rhythm, tempo * beat_ticks, beat_ticks, False)
    if pieces[-1][0] == _SILENCE:  # or it could keep the next bar's first sound out
        pieces.pop()
    return Sound(*pieces)


def counted(rhythm: str, tempo: int) -> Sound:
    """Its beats are to be counted, so they are counted in, and each one cuts in briefly."""
    return Sound(
        *_pieces("qr " * COUNT_IN_BEATS + rhythm, tempo * TICKS_PER_BEAT, TICKS_PER_BEAT, True)
    )


def _pieces(rhythm: str, per_minute: int, beat_ticks: int, cuts_in: bool) -> list[tuple[int, int]]:
    """A note ends a breath early, unless it is tied."""

    def millis(ticks: int) -> int:
        return (ticks * 60_000 + per_minute // 2) // per_minute

    stretches, ticks = [], 0  # each pitch, and when it ends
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
            beat_ms = millis(beat * beat_ticks)
            if now_ms >= beat_ms:
                beat += 1
                if not (cuts_in or pitch == _SILENCE):
                    continue
                piece = (_COUNT if cuts_in else CLICK.notes[0][0], _CLICK_MS)
            else:
                piece = (pitch, min(end_ms, beat_ms) - now_ms)
            now_ms += piece[1]
            if pieces and pieces[-1][0] == piece[0]:
                piece = (piece[0], pieces.pop()[1] + piece[1])
            pieces.append(piece)
    return pieces

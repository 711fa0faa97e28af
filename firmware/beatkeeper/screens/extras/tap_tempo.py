"""A tempo from the average of the last few taps."""

from ...settings import MAX_TEMPO, MIN_TEMPO

_TAPS_KEPT = 9
_LONGEST_GAP_MS = 60_000 // MIN_TEMPO + 300


class TapTempo:
    def __init__(self) -> None:
        self._taps_ms: list[int] = []

    def tap(self, now_ms: int) -> int | None:
        """The tempo so far, or None for the first tap of a run."""
        taps = self._taps_ms
        if taps and now_ms - taps[-1] > self._patience_ms():
            taps.clear()
        taps.append(now_ms)
        del taps[:-_TAPS_KEPT]
        span_ms = now_ms - taps[0]
        if not span_ms:
            return None
        tempo = (60_000 * (len(taps) - 1) + span_ms // 2) // span_ms
        return max(MIN_TEMPO, min(MAX_TEMPO, tempo))

    def _patience_ms(self) -> int:
        """A gap far longer than the last one starts a new run."""
        taps = self._taps_ms
        return min(_LONGEST_GAP_MS, 2 * (taps[-1] - taps[-2])) if taps[1:] else _LONGEST_GAP_MS

"""The base of the drills that are tapped."""

from ...graphics import layout
from ...graphics.canvas import HEIGHT, Canvas
from ...sounds import Sound
from ..base import Navigator
from .question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...practice.questions import Questions
    from ...practice.taps import Attempt

ROW = 8  # so that six seats fill the body
TAPS_X = 67
_MOST_TAPS = 48  # of one seat; that is already far too many to be right


class Tapping(Question):
    """Nothing is saved while taps are timed, as an erase would spoil their times."""

    zero = 0  # the beat from which they are timed

    def __init__(self, flow: Navigator, questions: "Questions | None") -> None:
        super().__init__(flow, questions)
        self.beat_ms = 60_000 // self.voice.tempo
        self.attempts: dict[int, Attempt] = {}
        self._taps_ms: dict[int, list[int]] = {}
        self._zero_ms = 0

    def attempt(self, taps_ms: list[int]) -> "Attempt | None":
        """None if those taps are no answer."""
        raise NotImplementedError

    def on_beat(self, sound: Sound | None) -> None:
        if self.beat + 1 == self.zero:
            self._zero_ms = self.now_ms
        super().on_beat(sound)

    def take(self, seat: int, at_ms: int) -> None:
        taps = self._taps_ms.setdefault(seat, [])
        taps.append(at_ms)
        del taps[: max(0, len(taps) - _MOST_TAPS) // 2 * 2]  # in pairs, so that its badge turns

    def holds_answers(self) -> bool:
        """Taps along with the count-in are none, but one for the first note may come early."""
        return not self.ends and bool(self._taps_ms) and self.beat >= self.zero - 1

    def judge(self) -> dict[int, bool]:
        for seat, taps in self._taps_ms.items():
            attempt = self.attempt([tap - self._zero_ms for tap in taps])
            if attempt:
                self.attempts[seat] = attempt
                self.drill.join(seat)
                if attempt.timing:
                    self.drill.record.time(seat, attempt.timing)
        return {seat: attempt.right for seat, attempt in self.attempts.items()}

    def draw_taps(self, canvas: Canvas, x: int, y: int) -> None:
        """A seat's number turns light or dark with each of its taps."""
        for seat in sorted(set(self.drill.seats) | set(self._taps_ms)):
            if len(self._taps_ms.get(seat, ())) % 2:
                canvas.box(x, y, layout.BADGE_WIDTH, ROW)
                canvas.text(b"%d" % seat, x + 1, y, ink=0)
            else:
                canvas.text(b"%d" % seat, x + 1, y)
            x += layout.BADGE_WIDTH + 2

    def rows(self, below_a_line: bool = False) -> list[tuple[int, int]]:
        """Each seat, and the top of its row in the body."""
        seats, top = self.drill.seats, layout.BODY_TOP + ROW * below_a_line
        pitch = min(12, (HEIGHT - top) // len(seats))
        return [(seat, top + row * pitch + pitch - ROW) for row, seat in enumerate(seats)]

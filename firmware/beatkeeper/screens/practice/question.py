"""What the drills share: a question runs beat by beat, is marked, and then shows its answer."""

from ...hardware.buttons import HOLD, PLAY, TIE
from ...settings import Voice
from ...sounds import Sound
from ...state.notices import REMARK_MS, UNTIL_SEEN_MS
from ...state.practising import save_drill
from ...words import tr
from ..base import LEFT_ALONE, Navigator, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...practice.drill import Drill
    from ...practice.questions import Questions

RHYTHM_WIDTH = 80  # beside a seat's number and a verdict


def drill_of(flow: Navigator) -> "Drill":
    drill = flow.device.table.drill
    assert drill, "only a drill's own screens ask for it"
    return drill


def prepare_later(screen: Screen, questions: "Questions | None") -> None:
    """The next question, a step at a time, for as long as that screen shows."""

    def step() -> None:
        if questions and questions.prepare():
            screen.later = step

    screen.later = step


class Question(Screen):
    """The seats answer, and PLAY pauses. If that would lose answers, the pause waits for the marks.

    Marks then stay on the screen until PLAY goes on, or TIE or UNDO leaves them.

    A drill gives `sound_of`, `take`, `judge` and `draw`, and sets when its question `closes`.
    """

    shows_play = answers_in_header = True
    remark = ""  # for the header. A notice would hide a row from the others
    closes = 0  # on that beat
    ends = 0  # the beat of the next question; 0 until this one is marked
    _pausing = False
    _pressed_ms = 0

    @classmethod
    def put(cls, flow: Navigator, questions: "Questions | None") -> None:
        """The question that is open, or else a new one."""
        drill = drill_of(flow)
        if questions and not drill.question:
            drill.question = questions.ask(drill.trouble)
        flow.beat.restart()
        flow.show(cls(flow, questions))

    def __init__(self, flow: Navigator, questions: "Questions | None") -> None:
        super().__init__(flow)
        self.drill, self._questions = drill_of(flow), questions
        self.cards = self.drill.question
        self.progress = f"{self.drill.done + 1}/{self.drill.length}"
        self.voice = Voice(self.settings, self.tempo())
        self.beat = 0  # the last that has passed, from 1

    def tempo(self) -> int:
        raise NotImplementedError

    def sound_of(self, beat: int) -> Sound | None:
        raise NotImplementedError

    def take(self, seat: int, at_ms: int) -> None:
        """That seat has pressed while the question is open."""
        raise NotImplementedError

    def judge(self) -> dict[int, bool]:
        """Whether each seat that answered is right. It sets when the question `ends`."""
        raise NotImplementedError

    def holds_answers(self) -> bool:
        """That are not saved, and so would be lost if the question began again."""
        return False

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        return [self.sound_of(self.beat + 1 + ahead) for ahead in range(len(beats_ms))]

    def on_beat(self, sound: Sound | None) -> None:
        self.beat, self.header_changed = self.beat + 1, True
        if self.now_ms - self._pressed_ms > REMARK_MS:
            self.remark = ""
        if not self.ends and self.beat >= self.closes:
            self._mark()
        elif self.ends and self.beat >= self.ends and not self._pausing:
            self._go_on()

    def press(self, button: int, at_ms: int) -> None:
        self.remark, self._pressed_ms = "", self.now_ms
        if button == PLAY and self.holds_answers():
            self._pausing = True
            self.say(tr("It pauses after this one"))
        elif self.is_paused:
            if button == PLAY:
                self.device.beeper.hush()  # the box may still be playing the rhythm
                self._go_on()
            elif button >= TIE:
                self.flow.home()
            else:
                self.say(tr("Paused. PLAY goes on"))
        elif button == PLAY and self.ends:
            self._pausing = True
        elif button == PLAY:
            self.flow.home()
        elif button >= TIE:
            self.say(tr("Only seats answer"))
        elif self.ends:
            self.remark = tr("Wait")
        else:
            self.take(button, at_ms)

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == HOLD and button == PLAY and self.holds_answers():
            self.press(button, at_ms)
        elif kind == LEFT_ALONE:
            self.flow.home()
        else:
            super().event(kind, button, at_ms)

    @property
    def is_paused(self) -> bool:
        return self._pausing and self.ends > 0

    @property
    def corner(self) -> str:
        return tr("Paused") if self.is_paused else self.remark or self.progress

    def _go_on(self) -> None:
        if self.drill.done < self.drill.length:
            self.put(self.flow, self._questions)
        else:
            self.flow.home()

    def _mark(self) -> None:
        device, right = self.device, self.judge()
        if right:
            self.drill.mark(right)
            self.drill.seconds += self.age_ms // 1000 + (self.ends - self.beat) * 60 // self.tempo()
            self.changed, self.remark = True, ""
            save_drill(device)
            prepare_later(self, self._questions)
        else:
            self.say(tr("Nobody pressed. PLAY"), UNTIL_SEEN_MS)
            self.flow.home()

"""What the drills share: a question runs beat by beat, is marked, and then shows its answer."""

from ... import sounds
from ...hardware.buttons import HOLD, PLAY, TIE
from ...settings import Voice
from ...sounds import Sound
from ...state.notices import REMARK_MS, UNTIL_SEEN_MS
from ...state.practising import save_drill
from ...state.progress import note_progress
from ...words import tr
from ..base import LEFT_ALONE, Navigator, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...practice.drill import Drill
    from ...practice.questions import Questions

_MARKS_BEATS = 6  # in a game, and then on to the end of the bar
_ALL_RIGHT = Sound((100, 70), (126, 70), (150, 70), (200, 140))
_SOME_RIGHT = Sound((100, 70), (150, 110))


def drill_of(flow: Navigator) -> "Drill":
    drill = flow.device.table.drill
    assert drill, "only a drill's own screens ask for it"
    return drill


class Question(Screen):
    """The seats answer, and PLAY pauses. If that would lose answers, the pause waits for the marks.

    Marks then stay on the screen until PLAY goes on, or TIE or UNDO leaves them.

    A drill gives `tempo`, `take`, `judge` and `draw`, and sets when its question `closes`. The
    beat clicks in bars, except where it has put other `cues`. In a game it clicks on through the
    marks, which so count the next question in.
    """

    shows_play = answers_in_header = True
    remark = ""  # for the header. A notice would hide a row from the others
    bar = 4  # beats
    lead_in = 0  # the beats before beat 1, when the question does not follow on from another
    may_be_silent = False  # the right answer is not to press
    closes = 0  # on that beat
    ends = 0  # the beat of the next question; 0 until this one is marked
    _pausing = False
    _pressed_ms = 0

    @classmethod
    def put(cls, flow: Navigator, questions: "Questions | None", in_time: bool = False) -> None:
        """The question that is open, or else a new one."""
        drill = drill_of(flow)
        if questions and not drill.question:
            drill.question = questions.ask()
        screen = cls(flow, questions)
        if not in_time:
            screen.beat = -screen.lead_in
            flow.device.beeper.hush()  # a tune or a rhythm would keep the count-in out
            flow.beat.restart()
        flow.show(screen)

    def __init__(self, flow: Navigator, questions: "Questions | None") -> None:
        super().__init__(flow)
        self.drill, self.questions = drill_of(flow), questions
        self.cards = self.drill.question
        self.progress = f"{self.drill.done + 1}/{self.drill.length}"
        self.voice = Voice(self.settings, self.tempo())
        self.beat = 0  # the last that has passed
        self.cues: dict[int, Sound] = {}
        self.right: dict[int, bool] = {}  # once it is marked

    def tempo(self) -> int:
        raise NotImplementedError

    def sound_of(self, beat: int) -> Sound | None:
        if self.is_paused:
            return self.cues.get(beat)
        return self.cues.get(beat) or (sounds.CLICK if self.count_of(beat) > 1 else sounds.ACCENT)

    def count_of(self, beat: int) -> int:
        return 1 + (beat - 1) % self.bar

    def bar_line_from(self, beat: int) -> int:
        """The last beat of its bar."""
        return beat + self.bar - self.count_of(beat)

    def take(self, seat: int, at_ms: int) -> None:
        """That seat has pressed while the question is open."""
        raise NotImplementedError

    def judge(self) -> dict[int, bool]:
        """Whether each seat that answered is right. Unless this is a game, it sets `ends`."""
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
            self._go_on(self.drill.is_a_game)

    def press(self, button: int, at_ms: int) -> None:
        self.remark, self._pressed_ms = "", self.now_ms
        if button == PLAY and self.holds_answers():
            self._pausing = True
            self.say(tr("It pauses after this one"))
        elif self.is_paused:
            if button == PLAY:
                self._go_on(False)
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

    def _go_on(self, in_time: bool) -> None:
        if self.drill.is_over:
            self.flow.home()
        else:
            self.put(self.flow, self.questions, in_time)

    def _mark(self) -> None:
        device, drill = self.device, self.drill
        self.right = self.judge()
        if not (self.right or self.may_be_silent):
            self.say(tr("Nobody pressed. PLAY"), UNTIL_SEEN_MS)
            self.flow.home()
            return
        if drill.is_a_game:
            self.ends = self.bar_line_from(self.beat - 2 + _MARKS_BEATS)
            self.cues = {self.beat + 1: _verdict(sum(self.right.values()), len(drill.seats))}
        drill.mark(self.right)
        drill.seconds += self.age_ms // 1000 + (self.ends - self.beat) * 60 // self.voice.tempo
        self.changed, self.remark = True, ""
        note_progress(device, drill)
        save_drill(device)
        self.later = self._prepare

    def _prepare(self) -> None:
        """The next question, a step at a time, for as long as the marks show."""
        if self.questions and self.questions.prepare():
            self.later = self._prepare


def _verdict(right: int, seats: int) -> Sound:
    return _ALL_RIGHT if right == seats else _SOME_RIGHT if right else sounds.WRONG

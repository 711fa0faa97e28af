"""The screens of a game in which all answer, by phase."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE
from ...play import phases
from ...play.all_answer import AllAnswer
from ...saves.storage import ANSWERS, encode
from ...sounds import WRONG, Sound
from ...state.lock import DROP_ANSWERS
from ...state.notices import UNTIL_SEEN_MS
from ...words import tr
from ..base import Navigator
from . import dealt

_LATE_MS = 1_000


class AnswerScreen(dealt.CardsScreen):
    """The cards, and the beats that are left. Each seat whose card is best is to press.

    Three dots say at once that a press was heard, and the seat is listed as in once it is saved.
    UNDO clears the presses and starts the count again, if the lock allows it.
    """

    answers_in_header = True

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self._answers: AllAnswer = self.game.kind  # type: ignore[assignment]
        self._answers.pages = self.pager.pages
        self._saved: list[int] = []
        if self._answers.pressed:
            self._save()
        if self.game.phase == phases.ANSWERING:  # timed before its pages were known
            self.game.go_to(phases.ANSWERING)

    def on_beat(self, sound: Sound | None) -> None:
        self.header_changed = True
        self.game.on_beat()
        if self.game.phase == phases.CHECKED:  # saved first, or a power cut would ask it again
            self.device.store.save_first = True

    def press(self, button: int, at_ms: int) -> None:
        answers = self._answers
        if button not in self._spread.cards:
            super().press(button, at_ms)
        elif button not in answers.pressed:
            answers.pressed = sorted(answers.pressed + [button])
            self.later = self._save

    def call(self, button: int, at_ms: int) -> None:
        if button == TIE:
            self.say(tr("Level? Press your seat"))
        else:
            self._not_at_war()

    def undo(self) -> None:
        if not self._answers.pressed:
            super().undo()
        elif self.device.lock.allows(DROP_ANSWERS):
            self._answers.clear()
            self._save()
            self.game.go_to(phases.ANSWERING)
            self.flow.beat.announce(WRONG)
        else:
            self.say(tr("Answers that are in stay in"))

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        game, seats = self.game, self._answers.pressed
        if self._answers.cleared:
            question = tr("UNDO! Press again")
        elif self._answers.answers_seen:
            question = tr("Again: no marks")
        else:
            question = tr("Longest? Press") if game.rules.variant.musical else tr("Highest? Press")
        listed = layout.seats_text(self._saved) + ("" if self._saved == seats else "...")
        pressed = tr("In: {}", listed) if seats else self.reminder()
        count = self.word() or str(game.course.beats + 1 - game.beat)
        layout.title(canvas, count, question, pressed)

    def _save(self) -> None:
        answers = self._answers
        data = {"kind": ANSWERS, "seats": answers.pressed, "asked": answers.cards_asked()}
        self.device.store.keep(ANSWERS, encode(data))
        self._saved, self.header_changed = answers.pressed, True


class MarkedScreen(dealt.RightOrWrongScreen):
    """The cards and their lengths, and who was wrong. Holding a seat plays those rhythms."""

    _page_ms = 2 * phases.READING_MS

    def call(self, button: int, at_ms: int) -> None:
        super().call(button, at_ms)
        if self.age_ms < _LATE_MS:
            self.say(tr("Too late!"))

    def on_beat(self, sound: Sound | None) -> None:
        super().on_beat(sound)
        if self.game.phase == phases.PAUSED:
            self.say(tr("Nobody pressed. PLAY"), UNTIL_SEEN_MS)

    def _truth(self) -> str:
        truth = tr("A tie") if len(self._best) > 1 else tr("{} won", self._best[0])
        answers: AllAnswer = self.game.kind  # type: ignore[assignment]
        if answers.unanswered:
            return tr("{}. Not marked", truth)
        return tr("{0}. Wrong: {1}", truth, layout.seats_text(self._wrong))


SCREENS = dict(dealt.SCREENS)
SCREENS[phases.REVEALING] = SCREENS[phases.ANSWERING] = AnswerScreen
SCREENS[phases.CHECKED] = MarkedScreen

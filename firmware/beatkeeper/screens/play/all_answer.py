"""The screens of a game in which all answer, by phase."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE
from ...play import phases
from ...play.all_answer import AllAnswer
from ...saves.storage import ANSWERS, encode
from ...sounds import WRONG, Sound
from ...state.lock import DROP_ANSWERS
from ...state.notices import REMARK_MS, UNTIL_SEEN_MS
from ...words import tr
from ..base import Navigator
from . import cards

_LATE_MS = 1_000


class AnswerScreen(cards.CardsScreen):
    """The cards, and the beats that are left. Each seat whose card is best is to press.

    Three dots say at once that a press was heard, and the seat is listed as in once it is saved.
    UNDO clears the presses and starts the count again, if the lock allows it.
    """

    answers_in_header = True
    _twice = _twice_ms = 0  # a seat that pressed again. A notice would hide a card from the others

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
        if self.now_ms - self._twice_ms > REMARK_MS:
            self._twice = 0
        self.game.on_beat()
        if self.game.phase == phases.CHECKED:  # saved first, or a power cut would ask it again
            self.device.store.save_first = True

    def press(self, button: int, at_ms: int) -> None:
        answers = self._answers
        if button not in self._spread.cards:
            super().press(button, at_ms)
        elif button not in answers.pressed:
            answers.pressed = sorted(answers.pressed + [button])
            self.later, self._twice = self._save, 0
        else:
            self._twice, self._twice_ms = button, self.now_ms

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
        """The question gives way to the seats that are in, if there is no room for both."""
        game, seats, corner = self.game, self._answers.pressed, self.reminder()
        if self._twice and self._saved == seats:
            corner = tr("{} is in already", self._twice)
        elif seats:
            listed = layout.seats_text(self._saved) + ("" if self._saved == seats else "...")
            corner = tr("In: {}", listed)
        elif self._answers.cleared:
            corner = tr("UNDO! Press again")
        elif self._answers.answers_seen:
            corner = tr("Again: no marks")
        count = self.word() or str(game.course.beats + 1 - game.beat)
        question = tr("Longest?") if game.rules.variant.musical else tr("Highest?")
        both = f"{count} {question}"
        layout.title(canvas, both if layout.fits_beside(both, corner) else count, corner)

    def _save(self) -> None:
        answers = self._answers
        data = {"kind": ANSWERS, "seats": answers.pressed, "asked": answers.cards_asked()}
        self.device.store.keep(ANSWERS, encode(data))
        self._saved, self.header_changed = answers.pressed, True


class MarkedScreen(cards.RightOrWrongScreen):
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
        return tr("A tie") if len(self._best) > 1 else tr("{} won", self._best[0])

    def _remark(self) -> str:
        answers: AllAnswer = self.game.kind  # type: ignore[assignment]
        if answers.unanswered:
            return tr("Not marked")
        return tr("Wrong: {}", layout.seats_text(self._wrong))


SCREENS = dict(cards.SCREENS)
SCREENS[phases.REVEALING] = SCREENS[phases.ANSWERING] = AnswerScreen
SCREENS[phases.CHECKED] = MarkedScreen

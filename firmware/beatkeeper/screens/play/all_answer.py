"""The screens of a game in which all answer, by phase."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE
from ...play import phases
from ...saves.storage import ANSWERS, encode
from ...words import tr
from . import dealt
from .forecast import Forecast
from .interlude import READING_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...play.all_answer import AllAnswer
    from ..base import Navigator

_HURRY = sounds.Sound((89, 40))
_WARNING_BEATS = 2
_DESERTED_AFTER = 3  # calls with no press
_LATE_MS = 1_000


class AnswerScreen(dealt.CardsScreen):
    """For some beats, each seat whose card is best or level with the best is to press."""

    answers_in_header = True
    _beats = 0

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self._answers: AllAnswer = self.game.kind  # type: ignore[assignment]

    def foretell(self, forecast: Forecast) -> None:
        beats = max(1, self._beats_left())
        hurried = min(beats, _WARNING_BEATS + 1)
        forecast.wait(beats - hurried)
        forecast.add(_HURRY, hurried)
        forecast.tick_on()

    def on_beat(self, sound: sounds.Sound | None) -> None:
        self._beats += 1
        self.header_changed = True
        super().on_beat(sound)
        if not self._beats_left():
            self.device.save_first = True  # or a cut could ask again after the verdict was seen
            self._report(self._answers.pressed)

    def press(self, button: int) -> None:
        answers = self._answers
        if button not in answers.face_up(self.game.match):
            super().press(button)
        elif button not in answers.pressed:
            answers.pressed = sorted(answers.pressed + [button])
            self._save()

    def call(self, button: int) -> None:
        if button == TIE:
            self.device.say(tr("Level? Press your seat"))
        else:
            self._not_at_war()

    def undo(self) -> None:
        if self._answers.pressed:
            self._answers.clear()
            self._beats = 0
            self._save()
            self.device.announce(sounds.WRONG)
        else:
            super().undo()

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        game, seats, self._news = self.game, self._answers.pressed, news
        if self._answers.cleared:
            question = tr("UNDO! Press again")
        elif self._answers.answers_seen:
            question = tr("Again: no marks")
        else:
            question = tr("Longest? Press") if game.rules.variant.musical else tr("Highest? Press")
        pressed = tr("In: {}", layout.seats_text(seats)) if seats else self.news
        layout.title(canvas, self.word or str(self._beats_left()), question, pressed)

    def _save(self) -> None:
        answers = self._answers
        data = {"kind": ANSWERS, "seats": answers.pressed, "asked": answers.question()}
        self.device.keep(ANSWERS, encode(data))

    def _beats_left(self) -> int:
        return max(0, self.settings.answer_beats * self._pages - self._beats)


class MarkedScreen(dealt.RightOrWrongScreen):
    _page_ms = 2 * READING_MS

    def foretell(self, forecast: Forecast) -> None:
        if self._deserted():
            self._foretell_wait(forecast)
        else:
            super().foretell(forecast)

    def call(self, button: int) -> None:
        super().call(button)
        if self.age_ms < _LATE_MS:
            self.device.say(tr("Too late!"))

    def _go_on(self) -> None:
        game = self.game
        answers: AllAnswer = game.kind  # type: ignore[assignment]
        deserted = self._deserted()
        game.go_on(self.settings.chant)
        if deserted and game.phase not in phases.AT_REST:
            answers.unanswered = 0
            game.pause()
            self.device.say(tr("Nobody pressed. PLAY"), 30_000)
        self.flow.follow()

    def _deserted(self) -> bool:
        answers: AllAnswer = self.game.kind  # type: ignore[assignment]
        return answers.unanswered >= _DESERTED_AFTER

    def _truth(self) -> str:
        best = self._verdict.best
        truth = tr("A tie") if len(best) > 1 else tr("{} won", best[0])
        answers: AllAnswer = self.game.kind  # type: ignore[assignment]
        if answers.unanswered:
            return tr("{}. Not marked", truth)
        return tr("{0}. Wrong: {1}", truth, layout.seats_text(self._wrong))


SCREENS = dict(dealt.SCREENS)
SCREENS[phases.REVEALING] = SCREENS[phases.FACE_UP] = AnswerScreen
SCREENS[phases.CHECKED] = MarkedScreen

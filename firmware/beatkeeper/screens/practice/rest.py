"""Before a set of questions, in a pause, and after it with the scores."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...graphics.notation import fits
from ...hardware.buttons import PLAY, TIE
from ...practice.drill import DRILLS
from ...practice.record import ANSWERED
from ...rules.decks import level_deck, level_of, rhythm_deck
from ...rules.games import SEATS
from ...sounds import TUNE, Sound
from ...state.practising import list_drill, save_drill
from ...words import tr
from ..base import Screen
from .question import RHYTHM_WIDTH, Question, drill_of, prepare_later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...rules.packed_deck import Rhythms
    from ..base import Navigator


class RestScreen(Screen):
    def __init__(self, flow: "Navigator", module: "Any") -> None:
        """`module` is the drill's own."""
        super().__init__(flow)
        drill = self.drill = drill_of(flow)
        self._module = module
        self._ended = drill.done == drill.length
        self._tune_due = self._ended and isinstance(getattr(flow, "screen", None), Question)
        make = module.QUESTIONS
        self._questions = make and make(self._deck(), _fits, self.device.board.entropy())
        self._starting = False  # as soon as the first question is ready
        self.later = self._settle_in

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        return [TUNE] if self._tune_due else []

    def on_beat(self, sound: Sound | None) -> None:
        self._tune_due &= sound is not TUNE

    def press(self, button: int) -> None:
        device, drill = self.device, self.drill
        if button == PLAY and drill.seats:
            self._begin()
        elif button == PLAY:
            device.say(tr("Press your seat first"))
        elif button >= TIE and device.must_practise:
            device.say(tr("Your teacher set this"))
        elif button >= TIE:
            self.flow.open("practice", None)
        elif button not in drill.seats:
            drill.join(button)
            save_drill(device)
        elif self._starting:
            device.say(tr("Wait"))
        elif drill.done or drill.question or drill.given:
            device.say(tr("PLAY goes on"))
        else:
            drill.seats.remove(button)
            save_drill(device)

    def draw(self, canvas: Canvas) -> None:
        drill = self.drill
        title = tr(DRILLS[drill.name].title)
        if drill.done:
            paused = tr("Paused after {0} of {1}", drill.done, drill.length)
            layout.heading(canvas, title, tr("Scores") if self._ended else paused)
            self._draw_scores(canvas)
        else:
            layout.heading(canvas, title, tr(self._deck_name().replace("-", " ")))
            layout.seat_boxes(canvas, list(SEATS), drill.seats, layout.BODY_TOP)
            for y, line in zip((35, layout.UPPER_FOOTER_Y), tr(self._module.HOW).split("|")):
                layout.footer(canvas, line, y)
        if not drill.seats:
            layout.footer(canvas, tr("Press your seat to join"))
        else:
            play = tr("[PLAY] again") if self._ended else tr("[PLAY] go")
            layout.keys(canvas, play if self.device.must_practise else play + tr("[TIE] other"))

    def _draw_scores(self, canvas: Canvas) -> None:
        drill = self.drill
        for seat, (x, y, width, height) in zip(drill.seats, layout.cells(len(drill.seats), 2, 38)):
            score, top = drill.scores[seat - 1], y + (height - 9) // 2
            ink = int(not score or score < max(drill.scores))
            if not ink:
                canvas.box(x, top - 1, width - 2, 11)
            layout.badge(canvas, str(seat), x + 1, top, ink)
            answered = drill.record.of(seat)[ANSWERED]
            text = tr("{0} of {1}", score, drill.done) if answered else tr("no answer")
            layout.put(canvas, text, x + 11, top + 1, width - 13, ink=ink)

    def _begin(self) -> None:
        device, drill = self.device, self.drill
        questions = self._questions
        if questions and questions.prepare():
            self._starting, self.later = True, self._begin
            return
        self._starting = False
        if questions and not questions.cards:
            device.say(tr("This deck will not do for it"), 3_000)
            return
        if drill.deck != self._deck_name() or (self._ended and drill.is_full):
            self._record()
            drill.begin_record(self._deck_name())
        elif self._ended:
            drill.begin_set()
        self._module.QuestionScreen.put(self.flow, questions)

    def _settle_in(self) -> None:
        self._record()
        prepare_later(self, self._questions)

    def _record(self) -> None:
        list_drill(self.device, self.drill)

    def _deck_name(self) -> str:
        """The bought deck's cards are unknown, so the first level stands in for it."""
        deck = self.settings.deck
        if not self._module.QUESTIONS:
            return ""
        unknown = deck == "standard" or (deck == "custom" and not self.device.config.rhythms)
        return "level-1" if unknown else deck

    def _deck(self) -> "Rhythms":
        if self._deck_name() == "custom":
            return self.device.config.rhythms
        if self._deck_name() == "beatkeeper":
            return rhythm_deck()
        return level_deck(level_of(self._deck_name()))


def _fits(rhythm: str) -> bool:
    return fits(rhythm, RHYTHM_WIDTH)


first_screen = RestScreen

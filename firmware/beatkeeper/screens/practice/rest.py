"""Before a set of questions, in a pause, and after it with the scores."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...graphics.notation import fits
from ...hardware.buttons import PLAY, TIE
from ...practice.drill import DRILLS
from ...practice.record import ANSWERED
from ...rules.games import SEATS
from ...rules.levels import level_deck
from ...sounds import TUNE, Sound
from ...state.practising import list_drill, save_drill
from ..base import Screen
from .question import RHYTHM_WIDTH, Question, drill_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.packed_deck import Rhythms
    from ..base import Navigator


class RestScreen(Screen):
    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        drill = self.drill = drill_of(flow)
        self._module = self.device.modes.load("screens.practice." + DRILLS[drill.name].module)
        self._ended = drill.done == drill.length
        self._tune_due = self._ended and isinstance(getattr(flow, "screen", None), Question)
        self.later = self._record

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        return [TUNE] if self._tune_due else []

    def on_beat(self, sound: Sound | None) -> None:
        self._tune_due &= sound is not TUNE

    def press(self, button: int) -> None:
        device, drill = self.device, self.drill
        if button == PLAY and drill.seats:
            self._begin()
        elif button == PLAY:
            device.say("Press your seat first")
        elif button >= TIE and device.must_practise:
            device.say("Your teacher set this")
        elif button >= TIE:
            self.open_mode("practice", None)
        elif button not in drill.seats:
            drill.join(button)
            save_drill(device)
        elif drill.done or drill.question or drill.given:
            device.say("PLAY goes on")
        else:
            drill.seats.remove(button)
            save_drill(device)

    def draw(self, canvas: Canvas) -> None:
        drill = self.drill
        title = DRILLS[drill.name].title
        if drill.done:
            state = "Scores" if self._ended else f"Paused after {drill.done} of {drill.length}"
            layout.heading(canvas, title, state)
            self._draw_scores(canvas)
        else:
            layout.heading(canvas, title, self._deck_name().replace("-", " "))
            layout.seat_boxes(canvas, list(SEATS), drill.seats, layout.BODY_TOP)
            layout.footer(canvas, self._module.HOW[0], 35)
            layout.footer(canvas, self._module.HOW[1], layout.UPPER_FOOTER_Y)
        if not drill.seats:
            layout.footer(canvas, "Press your seat to join")
        else:
            other = () if self.device.must_practise else ("TIE", "other")
            layout.hints(canvas, "PLAY", "again" if self._ended else "go", *other)

    def _draw_scores(self, canvas: Canvas) -> None:
        drill = self.drill
        for seat, (x, y, width, height) in zip(drill.seats, layout.cells(len(drill.seats), 2, 38)):
            score, top = drill.scores[seat - 1], y + (height - 9) // 2
            ink = int(not score or score < max(drill.scores))
            if not ink:
                canvas.box(x, top - 1, width - 2, 11)
            layout.badge(canvas, str(seat), x + 1, top, ink)
            answered = drill.record.of(seat)[ANSWERED]
            text = f"{score} of {drill.done}" if answered else "no answer"
            canvas.text(text, x + 11, top + 1, ink=ink)

    def _begin(self) -> None:
        device, drill = self.device, self.drill
        questions = None
        if self._module.QUESTIONS:
            questions = self._module.QUESTIONS(self._deck(), _fits, device.board.entropy())
            if not questions.cards:
                device.say("This deck will not do for it", 3_000)
                return
        if drill.deck != self._deck_name() or (self._ended and drill.is_full):
            self._record()
            drill.begin_record(self._deck_name())
        elif self._ended:
            drill.begin_set()
        self._module.QuestionScreen.put(self.flow, questions)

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
            from ...rules.decks import rhythm_deck

            return rhythm_deck()
        return level_deck(int(self._deck_name()[-1]))


def _fits(rhythm: str) -> bool:
    return fits(rhythm, RHYTHM_WIDTH)


first_screen = RestScreen

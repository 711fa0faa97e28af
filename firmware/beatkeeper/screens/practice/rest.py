"""Before a set of questions, in a pause, and after it with the scores."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import HOLD, PLAY, TIE
from ...hints import Any
from ...practice.drill import DRILLS
from ...rules.games import SEATS
from ...saves.results import device_mark
from ...sounds import TUNE
from ...state.notices import LONG_MS
from ...state.practising import list_drill, save_drill
from ...state.progress import deck_for_drills
from ...words import tr
from ..base import Navigator, Screen
from .question import Question, drill_of
from .scores import draw_scores


class RestScreen(Screen):
    """A seat joins or leaves, and PLAY asks the next question. TIE and UNDO open Practice.

    Once the questions have begun, a seat has to be held to leave, as a late tap must not do it.
    """

    _pressed = 0  # on this screen, and not to join

    def __init__(self, flow: Navigator, module: Any) -> None:
        """`module` is the drill's own."""
        super().__init__(flow)
        drill = self.drill = drill_of(flow)
        self._module = module
        self._ended = drill.is_over
        self.cue = TUNE if self._ended and isinstance(flow.screen, Question) else None
        self._deck = deck_for_drills(self.device) if module.QUESTIONS else ""
        self._seed = self.device.board.entropy()
        make, config = module.QUESTIONS, self.device.config
        self._questions = make and make(drill, self._deck, config, self._seed)
        self._starting = False  # as soon as the first question is ready
        self.later = self._settle_in

    def press(self, button: int, at_ms: int) -> None:
        device, drill = self.device, self.drill
        if button == PLAY and drill.seats:
            self._begin()
        elif button == PLAY:
            self.say(tr("Press your seat first"))
        elif button >= TIE and device.table.must_practise():
            self.say(tr("Your teacher set this") if drill.given else tr("Finish this round first"))
        elif button >= TIE:
            self.flow.open("practice", None)
        elif button not in drill.seats:
            drill.join(button)
            save_drill(device)
        elif self._starting:
            self.say(tr("Wait"))
        elif drill.chosen[button - 1]:
            self.say(tr("PLAY goes on"))
        elif drill.done or drill.question:
            self._pressed = button
            self.say(tr("Hold it to leave"))
        else:
            self._leave(button)

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == HOLD and button == self._pressed and not self._starting:
            self.say(tr("Seat {} has left", button))
            self._leave(button)
        else:
            super().event(kind, button, at_ms)

    def _leave(self, seat: int) -> None:
        """Its marks are kept."""
        self._pressed = 0
        self.drill.seats.remove(seat)
        save_drill(self.device)

    def draw(self, canvas: Canvas) -> None:
        drill = self.drill
        if drill.done and drill.seats:
            draw_scores(canvas, self.device, drill)
        else:
            layout.heading(canvas, tr(DRILLS[drill.name].title), tr(self._deck.replace("-", " ")))
            layout.seat_boxes(canvas, list(SEATS), drill.seats, layout.BODY_TOP)
            for y, line in zip((35, layout.UPPER_FOOTER_Y), tr(self._module.HOW).split("|")):
                layout.footer(canvas, line, y)
        if not drill.seats:
            layout.footer(canvas, tr("Press your seat to join"))
        else:
            play = tr("[PLAY] again") if self._ended else tr("[PLAY] go")
            other = "" if self.device.table.must_practise() else tr("[TIE] other")
            layout.keys(canvas, play + other)

    def _begin(self) -> None:
        drill, questions = self.drill, self._questions
        if questions and questions.survey():
            self._starting, self.later = True, self._begin
            return
        self._starting = False
        if drill.is_a_game and not self.settings.volume:
            self.say(tr("Silent: volume is 0"), LONG_MS)
            return
        if questions and not questions.can_ask():
            self.say(tr("This deck will not do for it"), LONG_MS)
            return
        store, new_deck = self.device.store, drill.deck != self._deck
        list_drill(self.device, drill)
        is_handed_in = 0 < drill.number <= device_mark(store, "handed_in")
        if new_deck or is_handed_in or (self._ended and drill.is_full):
            drill.begin_record(self._deck)
        if new_deck or self._ended:
            drill.begin_set()
        if drill.number:
            self._ask()
        else:
            self.flow.make_room(self._seed, self._ask)

    def _ask(self) -> None:
        if self.drill.seats:  # the last may have left meanwhile
            self._module.QuestionScreen.put(self.flow, self._questions)

    def _settle_in(self) -> None:
        list_drill(self.device, self.drill)
        self.later = self._survey

    def _survey(self) -> None:
        if self._questions and self._questions.survey():
            self.later = self._survey


first_screen = RestScreen

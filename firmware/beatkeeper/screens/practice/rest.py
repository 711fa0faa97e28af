"""Before a set of questions, in a pause, and after it with the scores."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...graphics.notation import fits
from ...hardware.buttons import HOLD, PLAY, TIE
from ...hints import Any
from ...practice.drill import DRILLS
from ...practice.record import FITS
from ...rules.decks import deck_named, rhythm_deck
from ...rules.games import SEATS
from ...saves.results import device_mark
from ...sounds import TUNE
from ...state.notices import LONG_MS
from ...state.practising import list_drill, save_drill
from ...words import tr
from ..base import Navigator, Screen
from .question import RHYTHM_WIDTH, Question, drill_of, prepare_later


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
        self._ended = drill.done == drill.length
        self.cue = TUNE if self._ended and isinstance(flow.screen, Question) else None
        make = module.QUESTIONS
        deck = make and (deck_named(self._deck_name(), self.device.config.rhythms) or rhythm_deck())
        self._seed = self.device.board.entropy()
        self._questions = make and make(deck, _fits, self._seed)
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
        title = tr(DRILLS[drill.name].title)
        if drill.done and drill.seats:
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
            other = "" if self.device.table.must_practise() else tr("[TIE] other")
            layout.keys(canvas, play + other)

    def _draw_scores(self, canvas: Canvas) -> None:
        """Over all its sets, as the results have them."""
        texts, scores = {}, {}
        for seat in self.drill.seats:
            asked, answered, scores[seat] = self.drill.record.of(seat)[:FITS]
            words = "{0}/{1}" if asked > 99 else tr("{0} of {1}")
            texts[seat] = words.format(scores[seat], asked) if answered else tr("no answer")
        best = [seat for seat in scores if 0 < scores[seat] == max(scores.values())]
        layout.seat_list(canvas, texts, best)

    def _begin(self) -> None:
        drill, questions = self.drill, self._questions
        if questions and questions.prepare():
            self._starting, self.later = True, self._begin
            return
        self._starting = False
        if questions and not questions.cards:
            self.say(tr("This deck will not do for it"), LONG_MS)
            return
        store, new_deck = self.device.store, drill.deck != self._deck_name()
        list_drill(self.device, drill)
        is_handed_in = 0 < drill.number <= device_mark(store, "handed_in")
        if new_deck or is_handed_in or (self._ended and drill.is_full):
            drill.begin_record(self._deck_name())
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
        prepare_later(self, self._questions)

    def _deck_name(self) -> str:
        """The bought deck's cards are unknown, so the first level stands in for it."""
        deck = self.settings.deck
        if not self._module.QUESTIONS:
            return ""
        unknown = deck == "standard" or (deck == "custom" and not self.device.config.rhythms)
        return "level-1" if unknown else deck


def _fits(rhythm: str) -> bool:
    return fits(rhythm, RHYTHM_WIDTH)


first_screen = RestScreen

"""The screens of a game in which the device deals."""

from ...graphics import cards, layout
from ...graphics.canvas import Canvas
from ...graphics.notation import engraved
from ...hardware.buttons import REPEAT, TIE
from ...play import phases
from ...sounds import Sound
from ...words import tr
from . import in_play
from .call import CallScreen
from .chant import ChantScreen
from .interlude import READING_MS, Interlude, PickUpScreen, outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...play.dealt import Dealt
    from ..base import Navigator


def _dealt(flow: "Navigator") -> "Dealt":
    return flow.device.game.kind  # type: ignore[union-attr, return-value]


class _ChantScreen(ChantScreen):
    """Between its words it engraves the cards, one at a time, so that the reveal is quick."""

    _ready = 0

    def draw_game(self, canvas: Canvas) -> None:
        super().draw_game(canvas)
        self._canvas = canvas
        self._put_off_engraving()

    def _put_off_engraving(self) -> None:
        if self.game.rules.variant.musical and self._ready < len(self.game.referee.contenders):
            self.later = self._engrave_next

    def _engrave_next(self) -> None:
        self._ready += 1
        seats = self.game.referee.contenders[: self._ready]
        engraved(self._canvas, _dealt(self.flow).showing(seats))
        self._put_off_engraving()


class CardsScreen(CallScreen):
    """Cards that need several pages turn by themselves."""

    _page, _pages = 0, 1

    def on_beat(self, sound: Sound | None) -> None:
        if self.word:  # the same screen stays, as the cards are slow to draw again
            self.word, self.header_changed = "", True
            self._news = self.news or tr("Who won?")
            self.game.go_on()

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        page = self.age_ms // READING_MS % self._pages
        if page != self._page:
            self._page, self.changed = page, True

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas, self.word or self.news or tr("Who won?"))
        shown = _dealt(self.flow).face_up(self.game.match)
        self._pages = cards.face_up(canvas, shown, [], self._page)

    def _must_ask_who_tied(self) -> bool:
        return False


class RightOrWrongScreen(Interlude):
    """Shows why a call was right or wrong. Holding a seat plays the rhythms in dispute."""

    _page, _pages = 0, 1
    _page_ms = READING_MS
    _pressed = 0  # since the verdict came, unlike a seat that is still down from the call

    def __init__(self, flow: "Navigator") -> None:
        self._verdict, self._wrong = _dealt(flow).verdict, _dealt(flow).wrong
        super().__init__(flow, 1, READING_MS // 2 if self._verdict.right else 2 * READING_MS)
        self._musical = self.game.rules.variant.musical

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        page = min(self.age_ms // self._page_ms, self._pages - 1)
        if page != self._page and not self._verdict.right:
            self._page, self.changed = page, True

    def call(self, button: int) -> None:
        self._pressed = button
        if button == TIE or self._verdict.right or not self._musical:
            super().call(button)
        else:
            self.device.say(tr("Hold it to hear them"))

    def event(self, kind: int, button: int) -> None:
        if kind == REPEAT and button == self._pressed and self._musical:
            shown, _, best = self._verdict
            disputed = {seat: shown[seat] for seat in best + self._wrong}
            self.flow.open("hear", disputed)
        else:
            super().event(kind, button)

    def draw_game(self, canvas: Canvas) -> None:
        shown, _, best = self._verdict
        self._pages = cards.totals(canvas, shown, best, self._page, self._wrong)
        if not self._verdict.right:
            self._least_ms = max(self._least_ms, self._pages * self._page_ms)
        self.draw_header(canvas, tr("Right!"))

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        if self._verdict.right:
            super().draw_header(canvas, news)
            return
        self._news = news
        if not self._musical:
            advice = ""
        elif self._pages > 1:
            advice = tr("Hold a seat to hear. {0}/{1}", self._page + 1, self._pages)
        else:
            advice = tr("Hold a seat to hear")
        layout.heading(canvas, self._truth(), advice)

    def _truth(self) -> str:
        best = self._verdict.best
        return tr("No, a tie") if len(best) > 1 else tr("No, {} won", best[0])


class _WarScreen(Interlude):
    """Nobody has cards to lay, so it lasts only as long as it takes to read."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, 1, READING_MS)
        ruling = self.game.ruling
        assert ruling, "a tie has just been called"
        assert ruling.war, "and its cards have been laid"
        self._ruling, war = ruling, ruling.war
        if not war.decided:
            self._wait_for(war.fighters)

    def draw_game(self, canvas: Canvas) -> None:
        ruling = self._ruling
        self.draw_header(canvas, tr("Pot {}", ruling.pot))
        layout.big(canvas, tr("WAR!"), layout.BODY_TOP + 1, 36)
        if ruling.takers:
            layout.footer(canvas, tr("Too few. {}", outcome(ruling)))
        elif self._awaited:
            self._draw_prompt(canvas)
        else:
            layout.footer(canvas, tr("The box lays them"))


class _CountsScreen(PickUpScreen):
    def _advice(self) -> str:
        return tr("Get ready")

    def _prompt(self) -> str:
        return tr("Ready? Press [{}]", self._awaited_button())


SCREENS = dict(in_play.SCREENS)
SCREENS[phases.REVEALING] = SCREENS[phases.FACE_UP] = CardsScreen
SCREENS[phases.CHANTING] = _ChantScreen
SCREENS[phases.CHECKED] = RightOrWrongScreen
SCREENS[phases.WAR] = _WarScreen
SCREENS[phases.PICKING_UP] = _CountsScreen

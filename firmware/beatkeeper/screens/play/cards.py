"""The screens that all the games with cards on the screen share, by phase."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...graphics.cards import Spread
from ...graphics.notation import engraved
from ...hardware.buttons import REPEAT, TIE
from ...play import phases
from ...play.dealt import Dealt
from ...sounds import Sound
from ...words import tr
from ..base import Navigator, Pager, Screen
from .calls import CallScreen
from .in_play import ChantScreen, CountInScreen, Interlude, PickUpScreen, outcome


def _dealt(screen: Screen) -> Dealt:
    return screen.game.kind  # type: ignore[return-value]


class _ChantScreen(ChantScreen):
    """Between its words it engraves the cards, one at a time, so that the reveal is quick."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self._ready = 0
        self.later = self._engrave_next if self.game.rules.variant.musical else None

    def _engrave_next(self) -> None:
        self._ready += 1
        seats = self.match.referee.contenders
        engraved(_dealt(self).showing(seats[: self._ready]))
        if self._ready < len(seats):
            self.later = self._engrave_next


class CardsScreen(CallScreen):
    """The cards, on pages that turn by themselves. A seat calls the winner, and TIE any tie."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self._spread = Spread(_dealt(self).face_up(self.match))
        self.pager = Pager(self._spread.pages, phases.READING_MS)

    def call(self, button: int, at_ms: int) -> None:
        if button == TIE:
            self.game.call(self.match.referee.contenders)
        else:
            super().call(button, at_ms)

    def on_beat(self, sound: Sound | None) -> None:
        self.header_changed |= self.game.phase == phases.REVEALING
        self.game.on_beat()

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        self._spread.draw(canvas, self.pager.page)

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        """The cards fill the body, so the message takes the clock's place."""
        layout.title(canvas, self.word() or tr("Who won?"), layout.clock_bytes(self._seconds))


class RightOrWrongScreen(Interlude):
    """The cards and their lengths, after a call. Holding a seat plays the rhythms in dispute."""

    _page_ms = phases.READING_MS
    _pressed = 0  # on this screen. A seat that is still down from the call is ignored

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        shown, self._best, self._wrong = _dealt(self).verdict
        self._spread = Spread(shown, self._best, self._wrong)
        self._musical = self.game.rules.variant.musical
        if self._wrong:
            self.pager = Pager(self._spread.pages, self._page_ms, loops=False)
            self.game.linger(self._spread.pages * self._page_ms)

    def call(self, button: int, at_ms: int) -> None:
        self._pressed = button
        if button != TIE and self._wrong and self._musical:
            self.say(tr("Hold it to hear them"))
        else:
            super().call(button, at_ms)

    def _out(self, seat: int) -> None:
        if self._wrong and self._musical:
            self.call(seat, self.now_ms)
        else:
            super()._out(seat)

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == REPEAT and button == self._pressed and self._musical:
            shown = _dealt(self).verdict.shown
            self.flow.open("hear", {seat: shown[seat] for seat in self._best + self._wrong})
        else:
            super().event(kind, button, at_ms)

    def draw_game(self, canvas: Canvas) -> None:
        self._spread.draw(canvas, self.pager.page)
        self.draw_header(canvas)

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        if not self._wrong:
            layout.title(canvas, tr("Right!"), layout.clock_bytes(self._seconds))
        else:
            layout.title(canvas, self._truth(), self._remark())

    def _remark(self) -> str:
        if self.pager.page:
            return f"{self.pager.page + 1}/{self.pager.pages}"
        return tr("Hold: hear") if self._musical else ""

    def _truth(self) -> str:
        return tr("No, a tie") if len(self._best) > 1 else tr("No, {} won", self._best[0])


class _WarScreen(Interlude):
    """Says that there is a war, and the size of its pot."""

    def draw_game(self, canvas: Canvas) -> None:
        ruling = self.match.ruling
        assert ruling, "a tie has just been called"
        self.draw_header(canvas, tr("Too few cards") if ruling.takers else tr("Pot {}", ruling.pot))
        layout.big(canvas, tr("WAR!"), layout.BODY_TOP, layout.MESSAGE_Y - layout.BODY_TOP)
        layout.message(canvas, outcome(ruling) if ruling.takers else self._when_ready())


class _CountsScreen(PickUpScreen):
    """The counts after a ruling. Nobody has cards to pick up."""

    def _advice(self, pot: int) -> str:
        return tr("Get ready")


SCREENS = {
    phases.COUNT_IN: CountInScreen,
    phases.CHANTING: _ChantScreen,
    phases.REVEALING: CardsScreen,
    phases.FACE_UP: CardsScreen,
    phases.CHECKED: RightOrWrongScreen,
    phases.WAR: _WarScreen,
    phases.PICKING_UP: _CountsScreen,
}

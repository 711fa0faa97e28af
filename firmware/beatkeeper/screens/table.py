"""The bases of the screens that belong to a game."""

from .. import sounds
from ..buttons import PLAY, TIE, UNDO
from ..game import MINUTE_MS, OVER, Game
from ..graphics import layout
from ..graphics.canvas import Canvas
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Navigator

TOGETHER_MS = 250  # seats pressed this close are pressed together
_UNCHANTED_TOGETHER_MS = 1_000  # with no chant, nothing else parts a rival from the next round
_OFFER_MS = 4_000


def draw_counts(canvas: Canvas, game: Game, lit: list[int]) -> None:
    referee = game.referee
    layout.counts(canvas, referee.counts, lit, [s for s in game.seats if s not in referee.players])


class GameScreen(Screen):
    """Answers the seats that are out or not playing, in a way that cannot hold up the others."""

    shows_play = True

    def act(self, button: int) -> None:
        raise NotImplementedError

    def draw_game(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, button: int) -> None:
        device, game = self.device, self.game
        offer, device.recount_offer = device.recount_offer, None
        together_ms = TOGETHER_MS if self.settings.chant else _UNCHANTED_TOGETHER_MS
        if game.contest(button, device.now_ms - together_ms):
            self.flow.follow()
        elif offer and button == PLAY and device.now_ms < offer[1]:
            self.flow.show(self.flow.mode("recount").RecountScreen(self.flow))
        elif button >= TIE or button in game.referee.players:
            self.act(button)
        elif button not in game.seats or button not in game.roster:
            self._outsider(button)
        elif game.dealt:
            device.say(f"Seat {button} is out")
        else:
            device.recount_offer = (button, device.now_ms + _OFFER_MS)
            device.say(f"{button} is out. PLAY: recount", _OFFER_MS)

    def unsure(self, button: int) -> None:
        self._ask_again(button)

    def draw(self, canvas: Canvas) -> None:
        self.draw_game(canvas)

    def _catch_up(self) -> None:
        """Opens the menu that was asked for in play."""
        Screen.hold(self, PLAY)

    def _outsider(self, seat: int) -> None:
        game = self.game
        if seat not in game.roster:
            self.device.say(f"Seat {seat} is not playing")
        else:
            self.device.say(f"Seat {seat} joins next {'heat' if game.heat_minutes else 'round'}")

    def _take_back(self) -> None:
        if self.device.undo():
            self.flow.follow()

    def _open_pause_menu(self) -> None:
        self.flow.show(self.flow.mode("menus").pause_menu(self.flow))


class TableScreen(GameScreen):
    """Play is under way: the clock runs, PLAY pauses and UNDO takes back."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self._seconds = layout.clock_seconds(self.game.elapsed_ms, self.game.left_ms)
        self._news: str | None = None  # as the header last showed it

    def call(self, button: int) -> None:
        """TIE, or the seat of someone still in."""
        self.device.say("Too early! Wait")

    def undo(self) -> None:
        self._take_back()

    def act(self, button: int) -> None:
        if button == PLAY:
            self.flow.home()
        elif button == UNDO:
            self.undo()
        elif self.game.counting or self._awaits(button):
            self.call(button)
        elif button == TIE:
            self._report([])
        else:
            self.device.say("No need to press")

    def hold(self, button: int) -> None:
        """By way of the pause: this screen holds play's code, which the menus have no room for."""
        if button == PLAY:
            self.flow.home()
            self.flow.screen._deferred = True

    def tick(self, elapsed_ms: int) -> None:
        game = self.game
        seconds = layout.clock_seconds(game.elapsed_ms, game.left_ms)
        if seconds != self._seconds:
            self._seconds = seconds
            if self._news is None:
                self.changed = True
            else:
                self.header_changed = True

    def beat(self) -> sounds.Sound | None:
        ticking = self.settings.ticking and self.settings.chant
        return super().beat() or (sounds.TICK if ticking else None)

    def keeps_awake(self) -> bool:
        return not self.game.counting

    def left_alone(self) -> None:
        self.flow.home()

    def redraw_header(self, canvas: Canvas) -> None:
        self.draw_header(canvas, self._news or "")

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        game, self._news = self.game, news
        left_ms, pot = game.left_ms, game.referee.pot
        late = left_ms is not None and left_ms <= MINUTE_MS
        if game.heat_minutes:
            status = f"Heat {game.heat}"
        elif late:
            status = "Last minute" if left_ms else "Time is up!"
        else:
            status = f"Round {game.referee.rounds + 1}" if game.counting else ""
        if news:
            detail = news
        elif pot:
            detail = f"Pot {pot}"
        elif left_ms == 0:
            detail = "Last round"
        else:
            detail = "Last minute" if late and game.heat_minutes else ""
        layout.title(canvas, layout.clock_text(self._seconds), status, detail)

    def _awaits(self, button: int) -> bool:
        """Whether play is waiting for this seat to say that it is ready."""
        return False

    def _go_on(self) -> None:
        self.game.go_on(self.settings.chant)
        self.flow.follow()

    def _report(self, called: list[int]) -> None:
        self.game.call(called)
        self.flow.follow()

    def _claim(self, seat: int) -> None:
        contenders = self.game.referee.contenders
        if seat in contenders:
            self.game.claim(seat, self.device.now_ms)
            self.flow.follow()
        else:
            self._not_at_war()

    def _not_at_war(self) -> None:
        self.device.say(f"Seats {layout.seats_text(self.game.referee.contenders)} are at war")


class BreakScreen(GameScreen):
    """The deal or the standings. Between heats, a latecomer joins by pressing their seat."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self._stage = self.game.stage

    def tick(self, elapsed_ms: int) -> None:
        game = self.game
        if game.stage != self._stage:  # the match's time ran out
            self.flow.follow()
        elif self._between_heats():
            self.changed |= game.elapsed_ms % 1000 < elapsed_ms

    def _between_heats(self) -> bool:
        return self.game.begun and self.game.stage != OVER

    def _outsider(self, seat: int) -> None:
        game = self.game
        if self._between_heats() and seat not in game.roster:
            game.seat(sorted(game.roster + [seat]))
            self.device.say(f"Seat {seat} joins!")
        else:
            super()._outsider(seat)

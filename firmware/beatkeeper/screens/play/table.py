"""The bases of the screens that belong to a game."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO, UNSURE
from ...hardware.ticks import MINUTE_MS
from ...play.game import Game
from ...sounds import Sound
from ...words import tr
from ..base import LEFT_ALONE, Screen
from .forecast import Forecast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

TOGETHER_MS = 250  # seats pressed this close are pressed together
_UNCHANTED_TOGETHER_MS = 1_000  # with no chant, nothing else parts a rival from the next round
_OFFER_MS = 4_000


def clock_seconds(game: Game) -> int:
    return layout.clock_seconds(game.clock.elapsed_ms, game.clock.left_ms)


def has_pictures(game: Game) -> bool:
    """War with real cards is for those who cannot read yet. Larger counts leave no room."""
    rules = game.rules
    return not (rules.variant.musical or game.kind.holds_cards) and rules.deck_size < 100


def draw_counts(canvas: Canvas, game: Game, lit: list[int], picture: int = 0) -> None:
    referee = game.referee
    out = [seat for seat in game.seats if seat not in referee.players]
    layout.counts(canvas, referee.counts, lit, out, picture if has_pictures(game) else 0)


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
            self.flow.open("recount")
        elif button >= TIE or button in game.referee.players:
            self.act(button)
        elif button not in game.seats or button not in game.roster:
            self._outsider(button)
        elif "recount" not in game.kind.tools:
            device.say(tr("Seat {} is out", button))
        else:
            device.recount_offer = (button, device.now_ms + _OFFER_MS)
            device.say(tr("{} is out. PLAY: recount", button), _OFFER_MS)

    def event(self, kind: int, button: int) -> None:
        if kind == UNSURE:  # it may have been noise, which must not score
            self._ask_again(button)
        else:
            super().event(kind, button)

    def draw(self, canvas: Canvas) -> None:
        self.draw_game(canvas)

    def _outsider(self, seat: int) -> None:
        game = self.game
        if seat not in game.roster:
            self.device.say(tr("Seat {} is not playing", seat))
        elif game.heat_minutes:
            self.device.say(tr("Seat {} joins next heat", seat))
        else:
            self.device.say(tr("Seat {} joins next round", seat))

    def _take_back(self) -> None:
        if self.device.undo():
            self.flow.follow()

    def _open_pause_menu(self) -> None:
        self.flow.open("menus", "pause")


class TableScreen(GameScreen):
    """Play is under way: the clock runs, PLAY pauses and UNDO takes back."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self.stays_awake = not self.game.counting  # as nobody needs to press
        self._seconds = clock_seconds(self.game)
        self._news: str | None = None  # as the header last showed it

    def call(self, button: int) -> None:
        """TIE, or the seat of someone still in."""
        self.device.say(tr("Too early! Wait"))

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
            self.device.say(tr("No need to press"))

    def event(self, kind: int, button: int) -> None:
        if kind == LEFT_ALONE:
            self.flow.home()
        else:
            super().event(kind, button)

    def tick(self, elapsed_ms: int) -> None:
        seconds = clock_seconds(self.game)
        if seconds != self._seconds:
            self._seconds = seconds
            if self._news is None:
                self.changed = True
            else:
                self.header_changed = True

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        forecast = Forecast(self.device, self.game, beats_ms)
        self.foretell(forecast)
        return forecast.sounds

    def foretell(self, forecast: Forecast) -> None:
        forecast.tick_on()

    def draw(self, canvas: Canvas) -> None:
        if canvas.header_only:
            self.draw_header(canvas, self._news or "")
        else:
            self.draw_game(canvas)

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        game, self._news = self.game, news
        clock, referee = game.clock, game.match.referee
        left_ms, pot = clock.left_ms, referee.pot
        late = left_ms is not None and left_ms <= MINUTE_MS
        if game.real_cards.question:  # an earlier round, so it has to be named
            status = tr("Round {}", referee.rounds + 1)
        elif clock.heat_minutes:
            status = tr("Heat {}", game.heat)
        elif late:
            status = tr("Last minute") if left_ms else tr("Time is up!")
        else:
            status = tr("Round {}", referee.rounds + 1) if game.counting else ""
        if news:
            detail = news
        elif pot:
            detail = tr("Pot {}", pot)
        elif left_ms == 0:
            detail = tr("Last round")
        else:
            detail = tr("Last minute") if late and clock.heat_minutes else ""
        layout.title(canvas, layout.clock_bytes(self._seconds), status, detail)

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
        self.device.say(tr("Seats {} are at war", layout.seats_text(self.game.referee.contenders)))

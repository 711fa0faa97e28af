"""The screens between two calls that every kind of play has, and the base of all in play."""

from ...graphics import counts, layout
from ...graphics.canvas import WIDTH, Canvas
from ...hardware.buttons import PLAY, TIE
from ...hardware.ticks import MINUTE_MS
from ...play import phases
from ...play.game import Game
from ...play.match import PLAYING
from ...rules.referee import Ruling
from ...sounds import Sound
from ...words import tr, tr_n
from ..base import LEFT_ALONE, Navigator, Pager
from .base import GameScreen, clock_seconds, draw_counts, has_pictures, may_come_back

_BAND_HEIGHT = 32  # four whole pages, so that a word reaches the panel quickly
_BOUNCE_MS = 300  # a winner who presses again this soon is not yet ready


class InPlayScreen(GameScreen):
    """PLAY pauses, and UNDO takes back the last move.

    It has one large message and one small line. That is beside the clock, unless it `has_hints`.
    """

    draws_ahead = True
    shows_beats = False  # its body changes with each
    has_hints = False  # in its footer
    _news = ""  # as the header last showed it

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self._seconds = clock_seconds(self.game)

    def draw_game(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def call(self, button: int, at_ms: int) -> None:
        """TIE, or the seat of someone who is still in."""
        self.say(tr("Too early! Wait"))

    def act(self, button: int, at_ms: int) -> None:
        game = self.game
        if button == PLAY:
            game.stand_by()
        elif game.counting or self._awaits(button):
            self.call(button, at_ms)
        elif button == TIE:
            game.call([])
        else:
            self.say(tr("No need to press"))

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == LEFT_ALONE:
            self.game.stand_by()
        else:
            super().event(kind, button, at_ms)

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        return self.game.coming(beats_ms, self.now_ms)

    def on_beat(self, sound: Sound | None) -> None:
        self.game.on_beat()
        self.changed |= self.shows_beats

    def tick(self, elapsed_ms: int) -> None:
        game = self.game
        if not game.counting:  # so nobody needs to press
            self.stays_awake = not phases.is_waiting(game.course, game.match)
        seconds = clock_seconds(game)
        if seconds != self._seconds:
            self._seconds, self.header_changed = seconds, True

    def draw(self, canvas: Canvas) -> None:
        if canvas.header_only:
            self.draw_header(canvas, self._news)
        else:
            self.draw_game(canvas)

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        self._news = news
        corner = "" if self.has_hints else news or self._status()
        if self.game.kind.question:  # an earlier round, so it is named, and the clock stands
            layout.title(canvas, tr("Round {}", self.match.referee.rounds + 1), corner)
        else:
            layout.title(canvas, layout.clock_bytes(self._seconds), corner)

    def _status(self) -> str:
        match = self.match
        left_ms = match.clock.left_ms
        if left_ms == 0:
            return tr("Last round")
        if match.clock.heat_minutes:
            return tr("Heat {}", match.heat)
        if match.referee.pot:
            return tr("Pot {}", match.referee.pot)
        if left_ms and left_ms <= MINUTE_MS:
            return tr("Last minute")
        return tr("Round {}", match.referee.rounds + 1) if self.game.counting else ""

    def _awaits(self, button: int) -> bool:
        """Whether play is waiting for this seat to say that it is ready."""
        return False

    def _call_the_round(self, button: int, at_ms: int) -> None:
        game, contenders = self.game, self.match.referee.contenders
        if button in contenders:
            game.claim(button, at_ms)
        elif button != TIE:
            self._not_at_war()
        elif len(contenders) > 2:
            game.go_to(phases.WHO_TIED)
        else:
            game.call(contenders)

    def _not_at_war(self) -> None:
        self.say(tr("Seats {} are at war", layout.seats_text(self.match.referee.contenders)))


class Interlude(InPlayScreen):
    """A wait. At the ready pace, a seat that it waits for ends it.

    With no chant, a seat or TIE calls the next round at once.
    """

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self._awaited = self.game.course.awaited or []

    def call(self, button: int, at_ms: int) -> None:
        game = self.game
        if self.age_ms < _BOUNCE_MS:
            again = game.match.ruling and game.phase != phases.COUNT_IN
            self.say(tr("Once is enough") if again else tr("Too early! Wait"))
        elif self._awaits(button):
            game.ready()
            self.pager.page = self.pager.pages - 1  # which now says to get ready
        elif phases.is_waiting(game.course, game.match):
            self.say(tr("Waiting for {}", layout.seats_text(self._awaited)))
        elif self.settings.chant or not game.kind.players_set_the_pace:
            super().call(button, at_ms)
        elif game.match.stage == PLAYING:
            game.reveal()
            if game.phase == phases.FACE_UP:
                self._call_the_round(button, at_ms)
        else:
            super().call(button, at_ms)

    def _awaits(self, button: int) -> bool:
        return button in self._awaited

    def _when_ready(self) -> str:
        """The message of the ready pace."""
        if not self.game.course.awaited:
            return tr("Get ready")
        return tr("Ready? Press {}", self._awaited[0] if len(self._awaited) == 1 else "").strip()


class CountInScreen(Interlude):
    """Three, two, one."""

    shows_beats = True

    @property
    def count(self) -> int:
        return self.game.course.beats + 1 - max(1, self.game.beat)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, str(self.count), layout.BODY_TOP, _BAND_HEIGHT)
        layout.message(canvas, tr("Get ready"))


class ChantScreen(InPlayScreen):
    """A word to each beat. A seat or TIE is too early."""

    shows_beats = True

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        game = self.game
        draw_word(canvas, chant_of(game)[game.beat - 1], False, word_picture(game, reveal=False))


class PickUpScreen(Interlude):
    """The counts after a ruling, while the winner picks the cards up. Who is out comes first."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        ruling = self.match.ruling
        assert ruling, "a call has just been made"
        self._ruling = ruling
        if ruling.out and not self.game.kind.question:
            self.pager = Pager(2, phases.READING_MS, loops=False)

    def draw_game(self, canvas: Canvas) -> None:
        game, ruling, news = self.game, self._ruling, outcome(self._ruling)
        if game.kind.question:
            message = tr("No cards move")
        elif not self.pager.on_the_last:
            seats = layout.seats_text(ruling.out)
            message = tr_n("{1} is out!", "{1} are out!", len(ruling.out), seats)
            news = tr("Back in? Press") if may_come_back(self) else news
        elif self._awaited:
            message = self._when_ready()
            news = tr("Refill first") if game.rules.variant.hand else news
        else:
            message = self._advice(ruling.pot)
        self.draw_header(canvas, news)
        picture = 0 if game.kind.question else layout.PICK_UP
        draw_counts(canvas, game, ruling.takers, counts.ABOVE_A_MESSAGE, picture)
        layout.message(canvas, message)

    def _advice(self, pot: int) -> str:
        """At the steady pace."""
        hand = self.game.rules.variant.hand
        if hand:
            return tr("Refill hands to {}", hand)
        return tr_n("Pick up {} card", "Pick up {} cards", pot)


def outcome(ruling: Ruling) -> str:
    if not ruling.takers:
        return tr("A tie")
    return tr("Shared") if len(ruling.takers) > 1 else tr("Seat {} won", ruling.takers[0])


def chant_of(game: Game) -> list[str]:
    return tr(" ".join(phases.chant_in(game.course, game.match))).split()


def word_picture(game: Game, reveal: bool) -> int:
    """0 for none."""
    if not has_pictures(game):
        return 0
    if reveal:
        return layout.FLIP
    return layout.LAY if game.rules.face_down and game.course.at_war else layout.FACE_DOWN


def draw_word(canvas: Canvas, word: str, reveal: bool, picture: int = 0) -> None:
    canvas.first_row = layout.BODY_TOP  # the word is sent before the clock
    canvas.has_message = True  # so a notice is large
    if reveal:
        canvas.box(0, layout.BODY_TOP, WIDTH, _BAND_HEIGHT)
    ink, left = int(not reveal), 2
    if picture:
        layout.picture(canvas, picture, 4, ink=ink)
        left += layout.PICTURE_WIDTH + 5
    layout.big(canvas, word, layout.BODY_TOP, _BAND_HEIGHT, ink, left)

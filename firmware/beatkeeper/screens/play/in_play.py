"""The screens between two calls that every kind of play has, and the base of all in play."""

from ...graphics import layout
from ...graphics.canvas import WIDTH, Canvas
from ...hardware.buttons import PLAY, TIE
from ...hardware.ticks import MINUTE_MS
from ...play import phases
from ...play.game import Game
from ...play.match import PLAYING
from ...rules.referee import Ruling
from ...sounds import Sound
from ...words import tr, tr_n
from ..base import LEFT_ALONE, Navigator
from .base import GameScreen, clock_seconds, draw_counts, has_pictures

_BAND_TOP, _BAND_HEIGHT = 24, 32  # four whole pages, so that a word reaches the panel quickly
_BOUNCE_MS = 300  # a winner who presses again this soon is not yet ready


class InPlayScreen(GameScreen):
    """The header has the clock and the round. PLAY pauses, and UNDO takes back the last move."""

    draws_ahead = True
    shows_beats = False  # its body changes with each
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
        game, self._news = self.game, news
        clock, referee = game.match.clock, game.match.referee
        left_ms, pot = clock.left_ms, referee.pot
        late = left_ms is not None and left_ms <= MINUTE_MS
        if game.kind.question:  # an earlier round, so it has to be named
            status = tr("Round {}", referee.rounds + 1)
        elif clock.heat_minutes:
            status = tr("Heat {}", game.match.heat)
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

    def _awaited_button(self) -> int | str:
        return self._awaited[0] if len(self._awaited) == 1 else tr("SEAT")

    def _draw_prompt(self, canvas: Canvas, prompt: str = "") -> None:
        """The footer of the ready pace."""
        if self.game.course.awaited:
            layout.keys(canvas, prompt or tr("Ready? Press [{}]", self._awaited_button()))
        else:
            layout.footer(canvas, tr("Get ready"))


class CountInScreen(Interlude):
    """Three, two, one, and below them any advice on how the cards should lie."""

    shows_beats = True

    def advice(self) -> list[str]:
        return []

    def draw_game(self, canvas: Canvas) -> None:
        advice, game = self.advice(), self.game
        self.draw_header(canvas, tr("Get ready") if advice else "")
        top = layout.FOOTER_Y - layout.LINE_HEIGHT * len(advice[1:])
        count = game.course.beats + 1 - max(1, game.beat)
        layout.big(canvas, str(count), layout.BODY_TOP, top - layout.BODY_TOP - 1)
        layout.footers(canvas, advice or [tr("Get ready")], top)


class ChantScreen(InPlayScreen):
    """A word to each beat. A seat or TIE is too early."""

    shows_beats = True

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        game = self.game
        draw_word(canvas, chant_of(game)[game.beat - 1], False, word_picture(game, reveal=False))


class PickUpScreen(Interlude):
    """The counts after a ruling, while the winner picks the cards up."""

    def draw_game(self, canvas: Canvas) -> None:
        game, ruling = self.game, self.match.ruling
        assert ruling, "a call has just been made"
        self.draw_header(canvas, outcome(ruling))
        draw_counts(canvas, game, ruling.takers, 0 if game.kind.question else layout.PICK_UP)
        out, seats = ruling.out, layout.seats_text(ruling.out)
        who_is_out = tr_n("{1} is out!", "{1} are out!", len(out), seats) if out else ""
        if game.kind.question:
            layout.footer(canvas, tr("No cards move yet"))
        elif self._awaited:
            prompt = tr("{0} Press [{1}]", who_is_out, self._awaited_button()) if out else ""
            self._draw_prompt(canvas, prompt or self._prompt())
        elif out and game.rules.variant.hand:
            layout.footer(canvas, tr("{} Refill", who_is_out))
        else:
            layout.footer(canvas, who_is_out or self._advice(ruling.pot))

    def _advice(self, pot: int) -> str:
        """At the steady pace."""
        hand = self.game.rules.variant.hand
        if hand:
            return tr("Refill hands to {}", hand)
        return tr_n("Pick up {} card", "Pick up {} cards", pot)

    def _prompt(self) -> str:
        """At the ready pace."""
        if self.game.rules.variant.hand:
            return tr("Refill, then press [{}]", self._awaited_button())
        return tr("Pick up, then press [{}]", self._awaited_button())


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
    if reveal:
        canvas.box(0, _BAND_TOP, WIDTH, _BAND_HEIGHT)
    ink, left = int(not reveal), 2
    if picture:
        layout.picture(canvas, picture, 4, _BAND_TOP + 2, ink)
        left += layout.PICTURE_WIDTH + 5
    layout.big(canvas, word, _BAND_TOP, _BAND_HEIGHT, ink, left)

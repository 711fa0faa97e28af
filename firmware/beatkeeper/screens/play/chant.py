"""A word to each beat. Presses here do not score."""

from ...graphics import layout
from ...graphics.canvas import WIDTH, Canvas
from ...play.game import Game
from ...sounds import Sound
from ...words import tr
from .forecast import Forecast
from .table import TableScreen, has_pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

_BAND_TOP, _BAND_HEIGHT = 24, 32  # four whole pages, so that a word reaches the panel quickly


class ChantScreen(TableScreen):
    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self._words = chant_of(self.game)
        self._said = 0

    def foretell(self, forecast: Forecast) -> None:
        forecast.chant(len(self._words) - self._said)

    def on_beat(self, sound: Sound | None) -> None:
        self._said += 1
        self.changed = True
        if self._said >= len(self._words):
            self._go_on()

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        word = self._words[max(0, self._said - 1)]
        draw_word(canvas, word, False, word_picture(self.game, reveal=False))


def chant_of(game: Game) -> list[str]:
    return tr(" ".join(game.chant)).split()


def word_picture(game: Game, reveal: bool) -> int:
    """0 for none."""
    if not has_pictures(game):
        return 0
    if reveal:
        return layout.FLIP
    return layout.LAY if game.rules.face_down and game.kind.at_war(game.match) else layout.FACE_DOWN


def draw_word(canvas: Canvas, word: str, reveal: bool, picture: int = 0) -> None:
    canvas.first_row = layout.BODY_TOP  # the word is sent before the clock
    if reveal:
        canvas.box(0, _BAND_TOP, WIDTH, _BAND_HEIGHT)
    ink, left = int(not reveal), 2
    if picture:
        layout.picture(canvas, picture, 4, _BAND_TOP + 2, ink)
        left += layout.PICTURE_WIDTH + 5
    layout.big(canvas, word, _BAND_TOP, _BAND_HEIGHT, ink, left)

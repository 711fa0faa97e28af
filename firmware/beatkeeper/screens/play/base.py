"""The bases of the screens that belong to a game."""

from ...graphics import counts, layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from ...play.game import Game
from ...play.match import OVER, PLAYING
from ...state.lock import REMOVE_PLAYER
from ...words import tr
from ..base import Screen

TOGETHER_MS = 250  # seats pressed this close are pressed together
DOUBLE_PRESS_MS = 500  # a second press this soon was not meant for the next screen
_UNCHANTED_TOGETHER_MS = 1_000  # with no chant, nothing else parts a rival from the next round


def clock_seconds(game: Game) -> int:
    clock = game.match.clock
    return layout.clock_seconds(clock.elapsed_ms, clock.left_ms)


def has_pictures(game: Game) -> bool:
    """War with real cards is for those who cannot read yet. Larger counts leave no room."""
    return game.kind.pictured and not game.rules.variant.musical and game.rules.deck_size < 100


def draw_counts(canvas: Canvas, game: Game, lit: list[int], height: int, picture: int = 0) -> None:
    referee, left = game.match.referee, 0
    if picture and has_pictures(game):
        layout.picture(canvas, picture, 0)
        left = layout.PICTURE_WIDTH + 2
    out = [seat for seat in game.match.seats if seat not in referee.players]
    counts.draw(canvas, referee.counts, lit, out, height, left)


def may_come_back(screen: Screen) -> bool:
    """Whether to offer it. In heats the next deal does that, and if all answer nobody sits out."""
    match = screen.match
    if match.stage != PLAYING or match.clock.heat_minutes or screen.game.kind.has_results:
        return False
    return screen.device.lock.allows(REMOVE_PLAYER)


class GameScreen(Screen):
    """Answers the seats that are out or not playing, in a way that cannot hold up the others."""

    shows_play = True

    def act(self, button: int, at_ms: int) -> None:
        """TIE, PLAY, or the seat of someone who is still in."""
        raise NotImplementedError

    def undo(self) -> None:
        self.device.table.undo()

    def press(self, button: int, at_ms: int) -> None:
        game = self.game
        together_ms = TOGETHER_MS if self.settings.chant else _UNCHANTED_TOGETHER_MS
        if game.contest(button, at_ms - together_ms):
            return
        if button == UNDO:
            self.undo()
        elif button >= TIE or button in game.match.referee.players:
            self.act(button, at_ms)
        elif button not in game.match.seats or button not in game.match.roster:
            self._outsider(button)
        else:
            self._out(button)

    def _out(self, seat: int) -> None:
        game, offer = self.game, self.device.notices.offer
        if may_come_back(self) and (game.match.referee.war or game.kind.question):
            self.say(tr("Finish this round first"))
        elif may_come_back(self):
            offer(tr("PLAY deals {} in", seat), PLAY, game.deal_in, seat)
        elif "recount" in game.kind.tools:  # as the box may have miscounted
            offer(tr("{} is out. PLAY: recount", seat), PLAY, self.flow.open, "recount")
        else:
            self.say(tr("Seat {} is out", seat))

    def _outsider(self, seat: int) -> None:
        if seat not in self.match.roster:
            self.say(tr("Seat {} is not playing", seat))
        elif self.match.clock.heat_minutes:
            self.say(tr("Seat {} joins next heat", seat))
        else:
            self.say(tr("Seat {} joins next round", seat))


class BreakScreen(GameScreen):
    """The deal or the standings. Between heats, a latecomer joins by pressing their seat."""

    def tick(self, elapsed_ms: int) -> None:
        if self._between_heats():
            self.changed |= self.match.clock.elapsed_ms % 1000 < elapsed_ms

    def _between_heats(self) -> bool:
        return self.match.begun and self.match.stage != OVER

    def _outsider(self, seat: int) -> None:
        if self._between_heats() and seat not in self.match.roster:
            self.game.seat(sorted(self.match.roster + [seat]))
            self.say(tr("Seat {} joins!", seat))
        else:
            super()._outsider(seat)

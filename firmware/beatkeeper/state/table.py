"""What is on the table: who is seated, the game or the drill, and the game before it."""

from ..hardware.buttons import UNDO
from ..settings import Settings
from ..words import tr
from .lock import DROP_ANSWERS, LEAVE_DRILL, REOPEN_RESULT, UNDO_A_MOVE, Lock
from .notices import Notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game
    from ..practice.drill import Drill

_MOVES_SHELVED = 4  # the end of the game, and three calls


class Table:
    def __init__(self, settings: Settings, lock: Lock, notices: Notices) -> None:
        self._settings, self._lock, self._notices = settings, lock, notices
        self.seats: list[int] = []
        self.drill: Drill | None = None
        self.game: Game | None = None
        # The game that was left for this one. It can be brought back until this one is under way.
        self.previous: Game | None = None
        self.parked = ""  # its kind, while a drill has its room and it is only in its file

    def tick(self, elapsed_ms: int) -> bool:
        """Says whether the game's last minute has just begun."""
        if self.previous and self.game and not self.game.untouched:
            self.previous = None
        return self.game is not None and self.game.tick(elapsed_ms)

    def start(self, game: "Game") -> None:
        """A game of another kind is let go now, as play has no room for the code of both."""
        if self.previous and self.previous.kind.name != game.kind.name:
            self.previous = None
        game.start()

    def shelve(self) -> None:
        """Leave the game, so that another can be set up."""
        game, self.game = self.game, None
        if game and game.match.begun:
            game.pause()
            if game.kind.cards():  # each move holds the whole deck, and the next mode needs room
                del game.match.history[:-_MOVES_SHELVED]
            self.previous, self.seats = game, game.people

    def must_practise(self) -> bool:
        """Whether pupils may not leave the drill: the teacher set it, or answers are in."""
        drill, allows = self.drill, self._lock.allows
        if drill is None:
            return False
        if any(drill.chosen) and not allows(DROP_ANSWERS):
            return True
        return drill.given and not allows(LEAVE_DRILL)

    def can_bring_back(self) -> bool:
        return self.previous is not None and self._lock.allows(UNDO_A_MOVE)

    def undo(self) -> None:
        """Take back the last move or, when there is none, the last step away from a game."""
        game, say = self.game, self._notices.say
        if game and game.match.history:
            if self._may_undo(game):
                game.undo()
            else:
                say(tr("Only the teacher undoes that"))
        elif game and not game.match.begun:
            self.game = None
            if game.match.first and self.can_bring_back():  # a rematch came from the standings
                self._bring_back()
        elif game and not game.untouched and "recount" in game.kind.tools:
            say(tr("Nothing to undo. Use Recount"))
        elif not self.can_bring_back():
            say(tr("Nothing to undo"))
        elif game:  # the cards have been dealt, so ask first
            self._notices.offer(tr("UNDO again: the last game"), UNDO, self._bring_back)
        else:
            self._bring_back()

    def call_again(self, called: list[int]) -> None:
        """In place of the last call. With no seats, it is only asked again."""
        game = self.game
        edits = game.edits if game else 0
        self.undo()
        if game and called and game.edits != edits:  # the lock may have refused
            game.call(called)

    def _may_undo(self, game: "Game") -> bool:
        match, allows = game.match, self._lock.allows
        return (
            (bool(match.history[-1].called) or allows(UNDO_A_MOVE))
            and (not match.has_a_result or allows(REOPEN_RESULT))
            and (not game.kind.pressed or allows(DROP_ANSWERS))
        )

    def _bring_back(self) -> None:
        game = self.previous
        if game:
            self.game, self.previous, self.seats = game, None, game.people
            self._settings.change_if_new("game", game.rules.variant.name)
            game.stand_by()

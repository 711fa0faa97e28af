"""The state that all screens share: the settings, who is seated, and which game is on."""

from ..hardware.beeper import Beeper
from ..modes import kind_named
from ..saves.config import Config
from ..saves.storage import Store
from ..sounds import Sound
from ..words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..hardware.board import Board
    from ..play.game import Game, MakeGame
    from ..practice.drill import Drill
    from ..setting_table import Value

_ANSWER_MS, _QUESTION_MS = 1_200, 4_000
_UNLOCKED_MS = 60_000


class Device:
    def __init__(self, board: "Board", config: Config, store: Store) -> None:
        self.board = board
        self.config = config
        self.store = store
        self.settings = config.settings
        self.beeper = Beeper(board)
        self.now_ms = 0  # since power-on; does not wrap
        self.buttons_down = 0
        self.pressed_ms = 0  # the first edge of the button whose event is being answered
        self.restart_grid = False
        self.next_beat_ms = 0  # if set, the grid moves to pass through that moment
        self.sounds: list[Sound] = []  # each waits for a beat that has nothing else to say
        self.answer = ""  # to a press that did not count
        self.answer_until_ms = self._asked_until_ms = 0
        self.recount_offer: tuple[int, int] | None = None  # to which seat, and until when
        self.unlocked_ms = 0  # the teacher's code holds until then, or until the menus are left
        self.save_first = False  # before the next picture, which will show an answer as in
        self.unsaved: tuple[str, bytes] | None = None  # a file's name and contents
        self.drill: Drill | None = None
        self.game: Game | None = None
        # The game that was left for this one. It can be brought back until this one is under way.
        self.previous: Game | None = None
        self.seats: list[int] = []

    def modules_in_use(self) -> list[str]:
        """Those that made what it holds, which must stay loaded."""
        modules = [kind_named(game.kind.name).game for game in (self.game, self.previous) if game]
        if self.drill:
            modules.append("practice.drill")
        if self.config.rhythms:
            modules.append("rules.packed_deck")
        return modules

    def tick(self, elapsed_ms: int) -> None:
        if self.game:
            self.game.tick(elapsed_ms)
            if self.previous and not self.game.untouched:
                self.previous = None

    @property
    def needs_code(self) -> bool:
        """Whether only the teacher may now end a match, remove a pupil or change a setting."""
        return self.config.locked and bool(self.config.code) and self.now_ms >= self.unlocked_ms

    @property
    def must_practise(self) -> bool:
        """Whether the teacher has set a drill, which pupils cannot leave."""
        locked = self.config.locked and self.now_ms >= self.unlocked_ms
        return locked and bool(self.drill and self.drill.given)

    def unlock(self) -> None:
        self.unlocked_ms = self.now_ms + _UNLOCKED_MS

    # Which game is on

    def deal(self, new_game: "Callable[..., Game]", make_game: "MakeGame", first: int) -> None:
        deck, seed = self.config.rhythms, self.board.entropy()
        self.game = new_game(make_game, self.settings, deck, sorted(self.seats), first, seed)
        if self.settings.all_answer and not self.game.kind.has_results:
            self.say(tr("This game is not marked"), _QUESTION_MS)

    def shelve(self) -> None:
        """Leave the game, so that another can be set up."""
        game, self.game = self.game, None
        if game and game.begun:
            game.pause()
            self.previous, self.seats = game, game.people

    def undo(self) -> bool:
        """Take back the last move or, when there is none, the last step away from a game."""
        game = self.game
        if game is None:
            return self._bring_back()
        if self.needs_code and game.history and not game.history[-1].called:
            self.say(tr("Only the teacher undoes that"))
            return False
        if game.undo():
            return True
        if not game.begun:
            self.game = None
            if game.first:  # a rematch came from the standings, and a first game from setup
                self._bring_back()
            return True
        if self.needs_code or not (self.previous and game.untouched):
            recount = "recount" in game.kind.tools and not game.untouched
            self.say(tr("Nothing to undo. Use Recount") if recount else tr("Nothing to undo"))
        elif self.now_ms < self._asked_until_ms:
            return self._bring_back()
        else:  # the cards have been dealt, so ask first
            self._asked_until_ms = self.now_ms + _QUESTION_MS
            self.say(tr("UNDO again: the last game"), _QUESTION_MS)
        return False

    def _bring_back(self) -> bool:
        game = self.previous
        if game is None or self.needs_code:
            return False
        self.game, self.previous, self.seats = game, None, game.people
        if self.settings.game != game.rules.variant.name:
            self.settings.change("game", game.rules.variant.name)
        game.stand_by()
        return True

    def keep(self, name: str, raw: bytes) -> None:
        """Has that file saved before the next picture is shown."""
        self.unsaved, self.save_first = (name, raw), True

    # Settings

    def change_setting(self, key: str, value: "Value") -> None:
        if value != self.settings.get(key):
            self.settings.change(key, value)

    # Talking to the players

    def announce(self, sound: Sound) -> None:
        if sound not in self.sounds:
            self.sounds.append(sound)

    def news(self) -> list[Sound]:
        """The sounds that are waiting, in order."""
        return self.sounds + self.game.news if self.game else self.sounds[:]

    def heard(self, sound: Sound | None) -> None:
        for waiting in (self.sounds, self.game.news if self.game else []):
            if sound in waiting:
                waiting.remove(sound)

    def say(self, answer: str, millis: int = _ANSWER_MS) -> None:
        """Shows in the footer for a moment, or until the next press."""
        self.answer, self.answer_until_ms = answer, self.now_ms + millis

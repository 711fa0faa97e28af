"""Which screen is showing. If its code is not loaded, it comes at the top of the loop."""

from ..hardware.buttons import HOLD, PLAY, PRESS
from ..hints import Job
from ..loader import Loader
from ..modes import MODES, chosen_kind, kind_named
from ..screens.base import Bookmark, Screen
from ..sounds import WARNING, Sound
from ..state.device import Device
from ..state.notices import LONG_MS
from ..words import tr
from .timeline import Timeline

_NEW_GAME, _VOLUMES, _LESSON = "play.new_game", "saves.volumes", "state.lesson"


class Navigation:
    """`screens.base.Navigator` says what a screen may ask of it."""

    def __init__(self, device: Device, loader: Loader, self_test: bool) -> None:
        self.device, self._loader = device, loader
        # The modules that the next screen needs, and what to do once they are loaded.
        self.waiting: tuple[list[str], Job] | None = None
        self.screen = Screen(self)
        self.beat = Timeline(self)
        self._shown_for: object = None
        if self_test:
            self.open("selftest", None)
        else:
            self.home()

    def arrive(self) -> None:
        """Only the top of the loop calls this, as there no screen's code is running."""
        while self.waiting:
            modules, go_on = self.waiting
            self._loader.switch_to(self.device.modules_in_use() + modules)
            self.waiting = None
            go_on()

    # What happens to the screen. Each of these ends in `_keep_up`.

    def handle(self, kind: int, button: int, at_ms: int) -> None:
        screen, notices, lock = self.screen, self.device.notices, self.device.lock
        answer = notices.answer
        if lock.is_open:
            lock.open()
        if kind == PRESS:
            if not notices.take_press(button):
                screen.press(button, at_ms)
        else:
            if kind == HOLD and button == PLAY:  # PLAY counts as a press only on release
                notices.say("")
            screen.event(kind, button, at_ms)
        if screen.answers_in_header and not (answer or notices.answer):
            screen.header_changed = True
        else:
            screen.changed = True
        self._keep_up()

    def on_beat(self, sound: Sound | None) -> None:
        self.screen.on_beat(sound)
        self._keep_up()

    def tick(self, elapsed_ms: int) -> None:
        screen = self.screen
        if self.device.table.tick(elapsed_ms):
            self.beat.announce(WARNING)
        if screen.pager.pages > 1:
            screen.changed |= screen.pager.tick(elapsed_ms)
        screen.tick(elapsed_ms)
        self._keep_up()

    # What a screen may ask for

    def show(self, screen: Screen) -> None:
        if isinstance(screen, Bookmark):
            self.open(screen.mode, *screen.arguments)
            return
        game = self.device.table.game
        if game and not screen.shows_play:
            game.pause()
        screen.changed = True
        self.screen, self.waiting, self._shown_for = screen, None, self._on_the_table()

    def open(self, mode: str, *arguments: object) -> None:
        self.device.beeper.hush()
        module = _module_of(mode)
        if self._can_run([module], lambda: self.open(mode, *arguments)):
            self.show(self._loader[module].first_screen(self, *arguments))

    def home(self) -> None:
        game = self.device.table.game
        if game and not game.match.begun:  # so it goes by the settings as they are now
            self.deal(game.match.first, game.won_before)
            return
        if game:
            game.stand_by()
        self._follow()

    def deal(self, first: int, won_before: list[int] | None = None) -> None:
        device, table, loader = self.device, self.device.table, self._loader
        table.shelve()
        module = chosen_kind(device.settings, len(table.seats)).game
        modules = [_NEW_GAME, module, _module_of("deal")]
        if device.settings.all_answer:
            modules.append(_VOLUMES)
        if not self._can_run(modules, lambda: self.deal(first, won_before)):
            return
        deck, seats, seed = device.config.rhythms, sorted(table.seats), device.board.entropy()
        kind = loader[module].KIND
        if not kind.has_results or loader[_VOLUMES].make_room(device.store, seed):
            game = loader[_NEW_GAME].new_game(kind, device.settings, deck, seats, first, seed)
            table.game, game.won_before = game, won_before or []
        if device.settings.all_answer and not kind.has_results:
            device.notices.say(tr("This game is not marked"), LONG_MS)
        self._follow()

    def move_lesson(self, part: int) -> None:
        if self._can_run([_LESSON], lambda: self.move_lesson(part)):
            lesson = self._loader[_LESSON]
            if not part:
                lesson.new_lesson(self.device)
            if part and lesson.go_to_part(self.device, part):
                self.deal(first=0)
            else:
                self.home()

    def make_room(self, seed: int, then: Job) -> None:
        def work() -> None:
            if self._loader.call(_VOLUMES, "make_room", self.device.store, seed):
                then()

        self.screen.later = work

    def _on_the_table(self) -> object:
        """It is another object whenever the game has moved, or another game or drill is on."""
        table = self.device.table
        return table.game.course if table.game else table.drill

    def _keep_up(self) -> None:
        if self._shown_for is not self._on_the_table() and not self.waiting:
            self._follow()

    def _follow(self) -> None:
        """To the screen of the game's phase, or to the drill, or else to setting a game up."""
        game, drill = self.device.table.game, self.device.table.drill
        self.device.lock.close()
        mode = game.resting_mode() if game else "setup"
        if game and not mode:
            module = kind_named(game.kind.name).screens
            if self._can_run([module, "saves.writer"], self._follow):  # so saves are quick
                make = self._loader[module].SCREENS[game.phase]
                if game.beat and type(self.screen) is make:  # one screen serves both phases
                    self._shown_for = game.course
                else:
                    self.show(make(self))
            return
        self.device.beeper.hush()
        if drill:
            module = _module_of("drill")
            if self._can_run([module, drill.module], self._follow):
                self.show(self._loader[module].first_screen(self, self._loader[drill.module]))
            return
        module = _module_of(mode)
        if self._can_run([module], self._follow):
            self.show(self._loader[module].first_screen(self))

    def _can_run(self, modules: list[str], try_again: Job) -> bool:
        if self._loader.has(modules):
            return True
        self.waiting = modules, try_again
        self.screen = Screen(self)  # it does nothing, and is never drawn
        return False


def _module_of(mode: str) -> str:
    return "screens." + MODES[mode]

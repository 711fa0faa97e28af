"""What is in each menu. A locked box's are whole only until the teacher leaves them."""

from ...modes import TOOLS, mode_named
from ...play.match import PLAYING
from ...setting_table import BY_KEY
from ...words import phrase
from ..base import Bookmark, Screen
from .gate import GateScreen
from .menu import EditScreen, MenuScreen
from .rows import settings_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..base import Navigator
    from .rows import Item

_SUBMENUS = (
    (phrase("Sound and chant"), phrase("SOUND")),
    (phrase("Ways to play"), phrase("PLAY")),
    (phrase("Rules for next deal"), phrase("RULES")),
    (phrase("Screen"), phrase("SCREEN")),
)


def first_screen(
    flow: "Navigator", which: str = "main", unlocked: bool = False, cursor: int = 0
) -> Screen:
    """`which` is "main" or "pause", or "game" for the editor of that setting."""
    if which == "game":
        return _change_game(flow)
    locked = flow.device.config.locked and not unlocked
    menu = (_PauseMenu if which == "pause" else _MainMenu)(flow, locked)
    menu.cursor = cursor
    return menu


class _Menu(MenuScreen):
    _which = ""

    def __init__(self, flow: "Navigator", title: str, locked: bool) -> None:
        super().__init__(flow, None, title, [])
        self._locked = locked

    def _open(self, mode: str, *arguments: object) -> None:
        """It returns to this row."""
        here = Bookmark(self.flow, "menus", self._which, not self._locked, self.cursor)
        self.flow.open(mode, here, *arguments)

    def _ask(self, purpose: str, then: "Callable[[], None]") -> None:
        self.flow.show(GateScreen(self.flow, self, purpose, then))

    def _row(self, name: str, *arguments: object) -> "list[Item]":
        """The row that opens that mode, unless this box has no use for it."""
        if name == "by-number" and self.settings.deck == "standard":  # its cards have no numbers
            return []
        if name == "lesson" and self._locked:  # TIE leads there, by way of the teacher
            return []
        if name == "practice" and (self.device.game or self.device.must_practise):
            return []
        return [(mode_named(name).row, lambda: self._open(name, *arguments))]

    def _teachers_row(self) -> "list[Item]":
        def ask() -> None:
            self._ask(
                phrase("Open the settings?"), lambda: self.flow.open("menus", self._which, True)
            )

        return [(phrase("Teacher"), ask)] if self._locked and self.device.config.code else []


class _MainMenu(_Menu):
    _which = "main"

    def __init__(self, flow: "Navigator", locked: bool) -> None:
        super().__init__(flow, phrase("LOCKED") if locked else phrase("MENU"), locked)
        items, hidden = self._items, self.device.config.hidden_rows
        if locked:
            self.shortcut = (phrase("TIE: lesson"), self._ask_for_the_lesson)
        else:
            items += settings_in("main")
            items += [self._submenu(*row) for row in _SUBMENUS]
            self.shortcut = (phrase("TIE: metronome"), lambda: self._open("metronome"))
        items += [row for mode in TOOLS if mode.name not in hidden for row in self._row(mode.name)]
        items += self._teachers_row()
        if not locked:
            items += settings_in("main-end")

    def _ask_for_the_lesson(self) -> None:
        self._ask(phrase("Move the lesson on?"), lambda: self.flow.open("lesson", None))

    def _submenu(self, label: str, title: str) -> "Item":
        hidden = self.device.config.hidden_rows
        rows = [key for key in settings_in(title.lower()) if key not in hidden]
        return label, lambda: self.flow.show(MenuScreen(self.flow, self, title, rows))


class _PauseMenu(_Menu):
    _which = "pause"

    def __init__(self, flow: "Navigator", locked: bool) -> None:
        super().__init__(flow, phrase("PAUSED"), locked)
        items, game = self._items, self.game
        tools, musical = game.kind.tools, game.rules.variant.musical
        refereeing = game.stage == PLAYING and "recount" in tools
        if refereeing:
            items.append((mode_named("recount").row, lambda: flow.open("recount")))
        if musical:
            items += self._row("judge", refereeing)
        if not locked:
            items += settings_in("pause")
        items += [
            self._leaving(phrase("End the game"), phrase("End the game?"), game.stop),
            self._leaving(phrase("New game"), phrase("New game?"), self.device.shelve),
        ]
        if not locked:
            items += settings_in("pause-end")
        if "players" in tools:
            items += self._row("players")
            self.shortcut = (phrase("TIE: players"), lambda: self._open("players"))
        if not locked:
            items += settings_in(game.kind.own_settings)
        if musical and "by-number" in tools:
            items += self._row("by-number", refereeing)
        items += self._teachers_row()

    def _leaving(self, label: str, question: str, leave: "Callable[[], None]") -> "Item":
        def go() -> None:
            leave()
            self.flow.follow()

        if self._locked and self.device.config.guards_game:
            return label, lambda: self._ask(question, go)
        return label, go


def _change_game(flow: "Navigator") -> Screen:
    """For the first screen of a class's box, on which TIE has been held."""

    def editor() -> EditScreen:
        return EditScreen(flow, None, BY_KEY["game"])

    if flow.device.config.code:
        return GateScreen(flow, None, phrase("Change the game?"), lambda: flow.show(editor()))
    return editor()

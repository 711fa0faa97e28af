"""What is in each menu. A locked box's are whole only until the teacher leaves them."""

from ...hints import Item, Job
from ...modes import TOOLS, mode_named
from ...play.match import PLAYING
from ...setting_table import BY_KEY
from ...state.lock import CHANGE_GAME, END_GAME, MOVE_LESSON, NEW_GAME, SETTINGS, THE_CODE, Action
from ...words import phrase
from ..base import Bookmark, Navigator, Screen
from .gate import CodeScreen, when_allowed
from .menu import EditScreen, MenuScreen
from .rows import settings_in

_SUBMENUS = (
    (phrase("Sound and chant"), phrase("SOUND")),
    (phrase("Ways to play"), phrase("PLAY")),
    (phrase("Rules for next deal"), phrase("RULES")),
    (phrase("Screen"), phrase("SCREEN")),
)


def first_screen(flow: Navigator, which: str = "main", row: str = "") -> Screen:
    """`which` is "main" or "pause", or "game" for the editor of that setting."""
    if which == "game":
        return _change_game(flow)
    menu = (_PauseMenu if which == "pause" else _MainMenu)(flow)
    menu.move_to(row)
    return menu


class _Menu(MenuScreen):
    _which = ""

    def _open(self, mode: str, *arguments: object) -> None:
        """It returns to this row."""
        self.flow.open(mode, Bookmark(self.flow, "menus", self._which, self.row), *arguments)

    def _row(self, name: str, *arguments: object) -> list[Item]:
        """The row that opens that mode, unless this box has no use for it."""
        table, allows = self.device.table, self.device.lock.allows
        if name == "by-number" and self.settings.deck == "standard":  # its cards have no numbers
            return []
        if name == "lesson" and not allows(MOVE_LESSON):  # TIE leads there, by way of the teacher
            return []
        if name == "practice" and (table.game or table.must_practise()):
            return []
        return [(mode_named(name).row, lambda: self._open(name, *arguments))]

    def _settings(self, menu: str) -> list[Item]:
        hidden, allowed = self.device.config.hidden_rows, self.device.lock.allows(SETTINGS)
        return [key for key in settings_in(menu) if allowed and key not in hidden]

    def _guarded(self, label: str, action: Action, then: Job) -> tuple[str, Job]:
        return label, lambda: when_allowed(self, action, then)

    def _teachers_row(self) -> list[Item]:
        if self.device.lock.needed_for(SETTINGS) != THE_CODE:
            return []
        flow, which = self.flow, self._which
        return [self._guarded(phrase("Teacher"), SETTINGS, lambda: flow.open("menus", which))]


class _MainMenu(_Menu):
    """The settings and the tools. TIE opens the metronome or, on a locked box, the lesson."""

    _which = "main"

    def __init__(self, flow: Navigator) -> None:
        whole = flow.device.lock.allows(SETTINGS)
        super().__init__(flow, None, phrase("MENU") if whole else phrase("LOCKED"), [])
        items, hidden = self._items, self.device.config.hidden_rows
        items += self._settings("main")
        if whole:
            items += [self._submenu(*row) for row in _SUBMENUS]
            self.shortcut = (phrase("TIE: metronome"), lambda: self._open("metronome"))
        else:
            label = phrase("TIE: lesson")
            self.shortcut = self._guarded(label, MOVE_LESSON, lambda: flow.open("lesson", None))
        items += [row for mode in TOOLS if mode.name not in hidden for row in self._row(mode.name)]
        items += self._teachers_row() + self._settings("main-end")

    def _submenu(self, label: str, title: str) -> Item:
        rows = self._settings(title.lower())
        return label, lambda: self.flow.show(MenuScreen(self.flow, self, title, rows))


class _PauseMenu(_Menu):
    """What can be done to the game. TIE opens Players."""

    _which = "pause"

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow, None, phrase("PAUSED"), [])
        items, game = self._items, self.game
        tools, musical = game.kind.tools, game.rules.variant.musical
        refereeing = game.match.stage == PLAYING and "recount" in tools
        if refereeing:
            items.append((mode_named("recount").row, lambda: flow.open("recount")))
        if musical:
            items += self._row("judge", refereeing)
        items += self._settings("pause")
        items.append(self._guarded(phrase("End the game"), END_GAME, game.stop))
        items.append(self._guarded(phrase("New game"), NEW_GAME, self.device.table.shelve))
        items += self._settings("pause-end")
        if "players" in tools:
            items += self._row("players")
            self.shortcut = (phrase("TIE: players"), lambda: self._open("players"))
        items += self._settings(game.kind.own_settings)
        if musical and "by-number" in tools:
            items += self._row("by-number", refereeing)
        items += self._teachers_row()


def _change_game(flow: Navigator) -> Screen:
    """For the first screen of a class's box, on which TIE has been held."""
    editor = EditScreen(flow, None, BY_KEY["game"])
    if flow.device.lock.needed_for(CHANGE_GAME) == THE_CODE:
        return CodeScreen(flow, None, CHANGE_GAME, lambda: flow.show(editor))
    return editor

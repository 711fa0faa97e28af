"""The base of the menus that open tools. A tool comes back to one by its mode and its name."""

from ...hints import Job
from ...setting_table import Setting
from ...state.lock import SETTINGS, THE_CODE, Action
from ...words import phrase
from ..base import Bookmark, Navigator, Screen
from .gate import when_allowed
from .menu import EditScreen, MenuScreen
from .rows import Item, Row, settings_in


class Branch(MenuScreen):
    """It is made afresh on each return, so its rows may depend on the settings and the lock."""

    def __init__(
        self, flow: Navigator, parent: Screen | None, title: str, mode: str, name: str
    ) -> None:
        super().__init__(flow, parent, title, [])
        self._mode, self._name = mode, name

    def open(self, mode: str, *arguments: object) -> None:
        self.flow.open(mode, self._here(), *arguments)

    def tool(self, label: str, hint: str, mode: str, *arguments: object) -> list[Item]:
        if mode in self.device.config.hidden_rows:
            return []
        return [Row(label, hint, lambda: self.open(mode, *arguments))]

    def submenu(self, label: str, hint: str, name: str, value: str = ">") -> Row:
        return Row(label, hint, lambda: self.flow.open(self._mode, name), value)

    def settings_in(self, menu: str) -> list[Item]:
        hidden, allowed = self.device.config.hidden_rows, self.device.lock.allows(SETTINGS)
        return [key for key in settings_in(menu) if allowed and key not in hidden]

    def guarded(self, action: Action, then: Job) -> Job:
        return lambda: when_allowed(self, action, then)

    def teachers_row(self) -> list[Item]:
        if self.device.lock.needed_for(SETTINGS) != THE_CODE:
            return []
        act = self.guarded(SETTINGS, lambda: self.flow.open(self._mode))
        return [Row(phrase("Teacher"), phrase("Your code opens the settings"), act)]

    def _editor(self, setting: Setting) -> Screen:
        return EditScreen(self.flow, self._here(), setting)

    def _here(self) -> Bookmark:
        return Bookmark(self.flow, self._mode, self._name, self.row)

"""What is in each menu. A locked box's are whole only until the teacher leaves them."""

from ...modes import TOOLS, mode_named
from ...play.match import PLAYING
from ...setting_table import BY_KEY
from ...words import phrase
from .gate import GateScreen
from .menu import EditScreen, MenuScreen
from .rows import settings_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..base import Navigator, Screen
    from .rows import Item

_SUBMENUS = (
    (phrase("Sound and chant"), phrase("SOUND")),
    (phrase("Ways to play"), phrase("PLAY")),
    (phrase("Rules for next deal"), phrase("RULES")),
    (phrase("Screen"), phrase("SCREEN")),
)


def first_screen(flow: "Navigator", which: str = "main") -> "Screen":
    """`which` is "main", "pause" or "game"."""
    if which == "game":
        return _change_game(flow)
    return (_pause_menu if which == "pause" else _main_menu)(flow, flow.device.config.locked)


def _main_menu(flow: "Navigator", locked: bool) -> MenuScreen:
    items: list[Item] = []
    menu = MenuScreen(flow, None, phrase("LOCKED") if locked else phrase("MENU"), items)
    menu.unlocked = _main_menu if locked else None
    hidden = flow.device.config.hidden_rows

    def lesson() -> None:
        flow.open("lesson", None)

    def submenu(label: str, title: str) -> "Item":
        rows = [key for key in settings_in(title.lower()) if key not in hidden]
        return label, lambda: flow.show(MenuScreen(flow, menu, title, rows))

    if locked:
        question = phrase("Move the lesson on?")
        menu.shortcut = (
            phrase("TIE: lesson"),
            lambda: flow.show(GateScreen(flow, menu, question, lesson)),
        )
    else:
        items += settings_in("main")
        items += [submenu(*row) for row in _SUBMENUS]
        menu.shortcut = (phrase("TIE: metronome"), lambda: flow.open("metronome", menu))
    items += [
        row for mode in TOOLS if mode.name not in hidden for row in _row(menu, mode.name, menu)
    ]
    if not locked:
        items += settings_in("main-end")
    return menu


def _pause_menu(flow: "Navigator", locked: bool) -> MenuScreen:
    device, game = flow.device, flow.screen.game
    tools, musical = game.kind.tools, game.rules.variant.musical
    refereeing = game.stage == PLAYING and "recount" in tools
    items: list[Item] = []
    menu = MenuScreen(flow, None, phrase("PAUSED"), items)
    menu.unlocked = _pause_menu if locked else None

    def leaving(label: str, question: str, leave: "Callable[[], None]") -> "Item":
        def go() -> None:
            leave()
            flow.follow()

        if locked and device.config.guards_game:
            return label, lambda: flow.show(GateScreen(flow, menu, question, go))
        return label, go

    if refereeing:
        items += _row(menu, "recount")
    if musical:
        items += _row(menu, "judge", menu, refereeing)
    if not locked:
        items += settings_in("pause")
    items += [
        leaving(phrase("End the game"), phrase("End the game?"), game.stop),
        leaving(phrase("New game"), phrase("New game?"), device.shelve),
    ]
    if not locked:
        items += settings_in("pause-end")
    if "players" in tools:
        items += _row(menu, "players", menu)
        menu.shortcut = (phrase("TIE: players"), lambda: flow.open("players", menu))
    if not locked:
        items += settings_in(game.kind.own_settings)
    if musical and "by-number" in tools:
        items += _row(menu, "by-number", menu, refereeing)
    items += _row(menu, "teacher", menu)
    return menu


def _row(menu: MenuScreen, name: str, *arguments: object) -> "list[Item]":
    """The row that opens that mode with these arguments, unless this box has no use for it."""
    if name == "by-number" and menu.settings.deck == "standard":  # its cards have no numbers
        return []
    if name == "teacher" and not (menu.unlocked and menu.device.config.code):
        return []
    if name == "lesson" and menu.unlocked:  # TIE leads there, by way of the teacher
        return []
    if name == "practice" and (menu.device.game or menu.device.must_practise):
        return []
    return [(mode_named(name).row, lambda: menu.flow.open(name, *arguments))]


def _change_game(flow: "Navigator") -> "Screen":
    """For the first screen of a class's box, on which TIE has been held."""

    def editor() -> EditScreen:
        return EditScreen(flow, None, BY_KEY["game"])

    if flow.device.config.code:
        return GateScreen(flow, None, phrase("Change the game?"), lambda: flow.show(editor()))
    return editor()

"""What is in each menu. A locked box's are whole only until the teacher leaves them."""

from ...game import PLAYING
from ...settings import BY_KEY
from ._rows import settings_in
from .menu import EditScreen, MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..screen import Navigator, Screen
    from ._rows import Item

# With how many rows each had when it was released.
_SUBMENUS = (
    ("Sound and chant", "sound", 5),
    ("Ways to play", "play", 4),
    ("Rules for next deal", "rules", 5),
    ("Screen", "screen", 2),
)


def main_menu(flow: "Navigator") -> MenuScreen:
    return _main_menu(flow, flow.device.config.locked)


def pause_menu(flow: "Navigator", restored: bool = False) -> MenuScreen:
    """It is the same after a power cut, so `restored` makes no difference."""
    return _pause_menu(flow, flow.device.config.locked)


def _main_menu(flow: "Navigator", locked: bool) -> MenuScreen:
    items: list[Item] = []
    menu = MenuScreen(flow, None, "LOCKED" if locked else "MENU", items)

    def submenu(label: str, name: str, released: int) -> "Item":
        rows = settings_in(name)
        added = len(rows) - released
        return label, lambda: flow.show(MenuScreen(flow, menu, name.upper(), rows, added))

    def metronome() -> None:
        flow.show(flow.mode("metronome").MetronomeScreen(flow, menu))

    if not locked:
        items += settings_in("main")
        items += [submenu(*row) for row in _SUBMENUS]
    items += [
        ("Metronome", metronome),
        ("Judge notes", lambda: flow.mode("judge").open_judge(flow, menu, in_game=False)),
        ("Self-test", lambda: flow.show(flow.mode("selftest").DisplayTestScreen(flow, menu))),
        ("About", lambda: flow.show(flow.mode("about").AboutScreen(flow, menu))),
    ]
    added = _by_number(flow, menu, False) + _teacher(flow, menu, locked, _main_menu)
    items += added
    menu._added = len(added)
    if not locked:  # where it is the first row
        menu._shortcut = ("TIE: metronome", metronome)
    return menu


def _pause_menu(flow: "Navigator", locked: bool) -> MenuScreen:
    device, game = flow.device, flow.screen.game
    refereeing = game.stage == PLAYING and game.counting and not game.dealt
    items: list[Item] = []
    menu = MenuScreen(flow, None, "PAUSED", items)

    def leaving(label: str, leave: "Callable[[], None]") -> "Item":
        def go() -> None:
            leave()
            flow.follow()

        if locked and device.config._guards_game:
            return label, lambda: _ask(flow, menu, label + "?", go)
        return label, go

    if refereeing:
        items.append(("Recount", lambda: flow.show(flow.mode("recount").RecountScreen(flow))))
    if game.rules.variant.musical:
        items.append(("Judge notes", lambda: flow.mode("judge").open_judge(flow, menu, refereeing)))
    if not locked:
        items += settings_in("pause")
    items += [leaving("End the game", game.stop), leaving("New game", device.shelve)]
    added = [] if locked else settings_in("pause-end")
    if game.counting:
        added.append(
            ("Players", lambda: flow.show(flow.mode("_players").PlayersScreen(flow, menu)))
        )
    if game.marks and not locked:
        added += settings_in("answers")
    if game.rules.variant.musical and not game.dealt:
        added += _by_number(flow, menu, refereeing)
    added += _teacher(flow, menu, locked, _pause_menu)
    items += added
    menu._added = len(added)
    return menu


def _by_number(flow: "Navigator", menu: MenuScreen, in_game: bool) -> "list[Item]":
    """The bought deck has no numbers."""
    if flow.device.settings.deck == "standard":
        return []
    return [("Judge by number", lambda: flow.mode("_by_number").open_judge(flow, menu, in_game))]


def _teacher(
    flow: "Navigator",
    menu: MenuScreen,
    locked: bool,
    whole_menu: "Callable[[Navigator, bool], MenuScreen]",
) -> "list[Item]":
    def unlock() -> None:
        flow.show(whole_menu(flow, False))

    if not (locked and flow.device.config._code):
        return []
    return [("Teacher", lambda: _ask(flow, menu, "Open the settings?", unlock))]


def _change_game(flow: "Navigator") -> None:
    """For the first screen of a class's box, on which TIE has been held."""

    def edit() -> None:
        flow.show(EditScreen(flow, None, BY_KEY["game"]))

    if flow.device.config._code:
        _ask(flow, None, "Change the game?", edit)
    else:
        edit()


def _ask(
    flow: "Navigator", parent: "Screen | None", purpose: str, then: "Callable[[], None]"
) -> None:
    flow.show(flow.mode("_gate").GateScreen(flow, parent, purpose, then))

"""What is in each menu."""

from ...game import PLAYING
from ._rows import settings_in
from .menu import MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Navigator
    from ._rows import Item

_SUBMENUS = (
    ("Sound and chant", "sound"),
    ("Ways to play", "play"),
    ("Rules for next deal", "rules"),
    ("Screen", "screen"),
)


def main_menu(flow: "Navigator") -> MenuScreen:
    items: list[Item] = []
    locked = flow.device.config.locked
    menu = MenuScreen(flow, None, "LOCKED" if locked else "MENU", items)

    def submenu(label: str, name: str) -> "Item":
        return label, lambda: flow.show(MenuScreen(flow, menu, name.upper(), settings_in(name)))

    if not locked:
        items += settings_in("main")
        items += [submenu(*row) for row in _SUBMENUS]
    items += [
        ("Metronome", lambda: flow.show(flow.mode("metronome").MetronomeScreen(flow, menu))),
        ("Judge notes", lambda: flow.mode("judge").open_judge(flow, menu, in_game=False)),
        ("Self-test", lambda: flow.show(flow.mode("selftest").DisplayTestScreen(flow, menu))),
        ("About", lambda: flow.show(flow.mode("about").AboutScreen(flow, menu))),
    ]
    return menu


def pause_menu(flow: "Navigator", restored: bool = False) -> MenuScreen:
    """It is the same after a power cut, so `restored` makes no difference."""
    device, game = flow.device, flow.screen.game
    locked = device.config.locked
    refereeing = game.stage == PLAYING and game.counting and not game.dealt

    def end_game() -> None:
        game.stop()
        flow.follow()

    def new_game() -> None:
        device.shelve()
        flow.follow()

    items: list[Item] = []
    added = [] if locked else settings_in("pause-end")
    if game.counting:
        added.append(
            ("Players", lambda: flow.show(flow.mode("_players").PlayersScreen(flow, menu)))
        )
    menu = MenuScreen(flow, None, "PAUSED", items, len(added))
    if refereeing:
        items.append(("Recount", lambda: flow.show(flow.mode("recount").RecountScreen(flow))))
    if game.rules.variant.musical:
        items.append(("Judge notes", lambda: flow.mode("judge").open_judge(flow, menu, refereeing)))
    if not locked:
        items += settings_in("pause")
    items += [("End the game", end_game), ("New game", new_game)]
    items += added
    return menu

"""What is in each menu."""

from ...game import PLAYING
from .about import AboutScreen
from .judge import open_judge
from .menu import MenuScreen
from .metronome import MetronomeScreen
from .selftest import DisplayTestScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..flow import Flow
    from .menu import Item

_SUBMENUS = (
    ("Sound and chant", "SOUND", "pitch chant ticking pickup_beats thinking_beats"),
    ("Ways to play", "PLAY", "deck device_deals heats counting"),
    ("Rules for next deal", "RULES", "deck_size face_down short everyone_joins equal_piles"),
    ("Screen", "SCREEN", "display flip"),
)


def main_menu(flow: "Flow") -> MenuScreen:
    items: list[Item] = []
    locked = flow.device.config.locked
    menu = MenuScreen(flow, None, "LOCKED" if locked else "MENU", items)

    def submenu(label: str, title: str, keys: str) -> "Item":
        return label, lambda: flow.show(MenuScreen(flow, menu, title, list(keys.split())))

    if not locked:
        items += ["tempo", "time_limit", "volume"]
        items += [submenu(*row) for row in _SUBMENUS]
    items += [
        ("Metronome", lambda: flow.show(MetronomeScreen(flow, menu))),
        ("Judge notes", lambda: open_judge(flow, menu, in_game=False)),
        ("Self-test", lambda: flow.show(DisplayTestScreen(flow, menu))),
        ("About", lambda: flow.show(AboutScreen(flow, menu))),
    ]
    return menu


def pause_menu(flow: "Flow", restored: bool) -> MenuScreen:
    game = flow.screen.game
    items: list[Item] = []
    menu = MenuScreen(flow, None, "PAUSED", items)
    refereeing = game.stage == PLAYING and game.counting and not game.dealt
    if refereeing:
        items.append(("Recount", flow.recount))
    if game.rules.variant.musical:
        items.append(("Judge notes", lambda: open_judge(flow, menu, in_game=refereeing)))
    if not flow.device.config.locked:
        items.append("tempo")
    items.append(("End the game", flow.end_game))
    items.insert(0 if restored else len(items), ("New game", flow.setup))
    return menu

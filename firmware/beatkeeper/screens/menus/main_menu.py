"""The main menu and those below it. A locked box's are whole only until the teacher leaves them."""

from ...graphics.canvas import CHECK
from ...hints import Job, Value
from ...setting_table import BY_KEY
from ...settings import Settings
from ...state.lock import CHANGE_GAME, MOVE_LESSON, NEW_GAME, SETTINGS, THE_CODE
from ...state.notices import LONG_MS
from ...words import phrase, tr
from ..base import Bookmark, Navigator, Screen
from .branch import Branch
from .gate import CodeScreen
from .menu import EditScreen
from .rows import Item, Row
from .speeds import SPEEDS, values_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    Choice = tuple[str, str, dict[str, Value]]  # a label, a hint and the settings that it makes

# The first that fits the settings is the one in use.
_WAYS: "list[Choice]" = [
    (phrase("All answer"), phrase("Each seat gets a score"), {"all_answer": True}),
    (phrase("Cards on screen"), phrase("No deck: the box deals"), {"device_deals": True}),
    (phrase("Chant only"), phrase("No pressing, no counting"), {"counting": False}),
    (phrase("Real cards"), phrase("The box counts your cards"), {}),
]
_REAL_CARDS: dict[str, Value] = {"all_answer": False, "device_deals": False, "counting": True}


def first_screen(flow: Navigator, name: str = "main", row: str = "") -> Screen:
    """The name "game" is for the first screen of a class's box, on which TIE has been held."""
    if name == "game":
        editor = EditScreen(flow, None, BY_KEY["game"])
        if flow.device.lock.needed_for(CHANGE_GAME) == THE_CODE:
            return CodeScreen(flow, None, CHANGE_GAME, lambda: flow.show(editor))
        return editor
    title, above, rows_of = _MENUS[name]
    if above and not flow.device.lock.allows(SETTINGS):
        above = "main"
    parent = Bookmark(flow, "main-menu", above, title) if above else None
    menu = Branch(flow, parent, title, "main-menu", name)
    menu.items = rows_of(menu)
    if row:
        menu.move_to(row)
    return menu


def _main(menu: Branch) -> list[Item]:
    """TIE opens the metronome or, on a locked box, the lesson."""
    table = menu.device.table
    rows: list[Item] = []
    if table.game:
        hint, act = phrase("Change the players or game"), menu.guarded(NEW_GAME, table.shelve)
        rows.append(Row(phrase("New game"), hint, act))
    elif not table.must_practise():
        rows += menu.tool(phrase("Practice"), phrase("Games that teach rhythm"), "practice")
    rows += menu.tool(phrase("Metronome"), phrase("A steady click to play to"), "metronome")
    if not menu.device.lock.allows(SETTINGS):
        menu.title = phrase("Locked")
        lesson = menu.guarded(MOVE_LESSON, lambda: menu.flow.open("lesson", None))
        menu.shortcut = (phrase("TIE: lesson"), lesson)
        return rows + [_hardware_row(menu)] + menu.teachers_row()
    menu.shortcut = (phrase("TIE: metronome"), lambda: menu.open("metronome"))
    rows.insert(0, menu.submenu(phrase("Play"), phrase("What, how and for how long"), "play"))
    rows.append(menu.submenu(phrase("Speed"), phrase("Slower or faster"), "speed"))
    rows.append(menu.submenu(phrase("House rules"), phrase("For the next deal"), "rules"))
    rows.append(menu.submenu(phrase("Settings"), phrase("Language and sound"), "settings"))
    return rows + _own_tools(menu)


def _own_tools(menu: Branch) -> list[Item]:
    try:
        names = sorted(menu.device.board.tools.names())
    except OSError:  # a file has the folder's name
        return []
    rows: list[Item] = []
    for name in names:
        if name.endswith(".py") and not name.startswith("."):
            label = name[0].upper() + name[1:-3].replace("_", " ")
            rows += menu.tool(label, phrase("A tool of your own"), "own", name)
    return rows


def _play(menu: Branch) -> list[Item]:
    way = _in_use(_WAYS, menu.settings)
    rows = menu.settings_in("play")
    rows.insert(1, menu.submenu(phrase("How to play"), phrase("With cards or not"), "how", way))
    if menu.device.config.has_a_lesson:
        rows += menu.tool(phrase("Lesson"), phrase("Move the class on"), "lesson")
    return rows


def _how_to_play(menu: Branch) -> list[Item]:
    ways = [(label, hint, dict(_REAL_CARDS, **values)) for label, hint, values in _WAYS]
    rows = _choices(menu, ways[::-1], _in_use(_WAYS, menu.settings))
    if not menu.device.table.drill:
        hint = phrase("A game for one player")
        rows.append(Row(phrase("Play the box"), hint, lambda: _play_the_box(menu)))
    return rows


def _play_the_box(menu: Branch) -> None:
    table = menu.device.table
    if len(table.seats) > 1:
        menu.say(tr("That is for one seat only"), LONG_MS)
    else:
        table.seats = table.seats or [1]
        menu.flow.deal(first=0)


def _speed(menu: Branch) -> list[Item]:
    speed = _in_use(_speeds(), menu.settings) or phrase("your own")
    row = menu.submenu(phrase("Overall"), phrase("Sets the next three at once"), "overall", speed)
    return [row] + menu.settings_in("speed")


def _overall(menu: Branch) -> list[Item]:
    return _choices(menu, _speeds(), _in_use(_speeds(), menu.settings))


def _speeds() -> "list[Choice]":
    return [(speed.label, speed.hint, values_of(speed)) for speed in SPEEDS]


def _settings(menu: Branch) -> list[Item]:
    return ["language"] + menu.settings_in("settings") + [_hardware_row(menu)]


def _hardware_row(menu: Branch) -> Row:
    return menu.submenu(phrase("Hardware"), phrase("For whoever built the box"), "hardware")


def _hardware(menu: Branch) -> list[Item]:
    rows = menu.tool(phrase("Self-test"), phrase("Checks the wiring"), "selftest")
    rows += menu.settings_in("hardware")
    return rows + menu.tool(phrase("About"), phrase("The version, and the beat"), "about")


def _choices(menu: Branch, choices: "list[Choice]", in_use: str) -> list[Item]:
    """The one in use is ticked and lit."""

    def choosing(values: dict[str, Value]) -> Job:
        def choose() -> None:
            for key, value in values.items():
                menu.settings.change_if_new(key, value)
            menu.back()

        return choose

    labels = [label for label, _, _ in choices]
    menu.cursor = labels.index(in_use) if in_use else 0
    return [
        Row(label, hint, choosing(values), CHECK if label == in_use else "")
        for label, hint, values in choices
    ]


def _in_use(choices: "list[Choice]", settings: Settings) -> str:
    for label, _, values in choices:
        if all(settings.get(key) == value for key, value in values.items()):
            return label
    return ""


# Each one's title, which is also its row in the menu above it; that menu; and its own rows.
_MENUS = {
    "main": (phrase("Menu"), "", _main),
    "play": (phrase("Play"), "main", _play),
    "how": (phrase("How to play"), "play", _how_to_play),
    "speed": (phrase("Speed"), "main", _speed),
    "overall": (phrase("Overall"), "speed", _overall),
    "rules": (phrase("House rules"), "main", lambda menu: menu.settings_in("rules")),
    "settings": (phrase("Settings"), "main", _settings),
    "hardware": (phrase("Hardware"), "settings", _hardware),
}

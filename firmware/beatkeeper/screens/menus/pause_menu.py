"""What can be done to a game that is paused. TIE opens Players."""

from ...hardware.buttons import UNDO
from ...hints import Value
from ...play.match import PLAYING
from ...play.phases import PAUSED
from ...setting_table import BY_KEY
from ...state.lock import END_GAME, SETTINGS
from ...words import phrase, tr
from ..base import Bookmark, Navigator, Screen
from .branch import Branch
from .rows import Item, Row
from .speeds import NORMAL, slower_than, values_of

_JUDGE = phrase("Judge notes")


def first_screen(flow: Navigator, name: str = "pause", row: str = "") -> Screen:
    if name == "judge":
        parent = Bookmark(flow, "pause-menu", "pause", _JUDGE)
        menu = Branch(flow, parent, _JUDGE, "pause-menu", name)
        menu.items = _judges(menu, phrase("Note by note"))
    else:
        menu = Branch(flow, None, phrase("Paused"), "pause-menu", name)
        menu.items = _rows(menu)
    menu.move_to(row)
    return menu


def _rows(menu: Branch) -> list[Item]:
    """End the game is last, so that one press up from the top reaches it."""
    game, tools = menu.game, menu.game.kind.tools
    rows: list[Item] = []
    if game.rules.variant.musical:
        rows = _judges(menu, _JUDGE)
        if len(rows) > 1:
            rows = [menu.submenu(_JUDGE, phrase("Which card is longer?"), "judge")]
    if "players" in tools:
        rows += menu.tool(phrase("Players"), phrase("Someone comes or goes"), "players")
        menu.shortcut = (phrase("TIE: players"), lambda: menu.open("players"))
    if _is_refereeing(menu):
        hint = phrase("If the numbers are wrong")
        rows.append(Row(phrase("Recount"), hint, lambda: menu.flow.open("recount")))
    rows += menu.settings_in(game.kind.own_settings) + menu.teachers_row()
    if menu.device.lock.allows(SETTINGS):
        rows.insert(0, _speed_row(menu))
        rows.append(_volume_row(menu))
    stop = menu.guarded(END_GAME, game.stop)
    rows.append(Row(phrase("End the game"), phrase("Names the winner now"), stop, ""))
    return rows


def _is_refereeing(menu: Branch) -> bool:
    return menu.match.stage == PLAYING and "recount" in menu.game.kind.tools


def _judges(menu: Branch, label: str) -> list[Item]:
    """A bought deck's cards have no numbers."""
    in_game = _is_refereeing(menu)
    rows = menu.tool(label, phrase("Which card is longer?"), "judge", in_game)
    if menu.settings.deck != "standard" and "by-number" in menu.game.kind.tools:
        hint = phrase("For a printed deck")
        rows += menu.tool(phrase("Judge by number"), hint, "by-number", in_game)
    return rows


def _speed_row(menu: Branch) -> Row:
    slower = slower_than(menu.settings)
    if slower:
        return _going_on(menu, phrase("Slower"), phrase("Plays on with more time"), slower)
    return _going_on(menu, phrase("Faster"), phrase("Plays on as usual"), values_of(NORMAL))


def _volume_row(menu: Branch) -> Row:
    volume, usual = menu.settings.volume, BY_KEY["volume"].default
    if volume:
        hint = phrase("Plays on more softly")
        return _going_on(menu, phrase("Quieter"), hint, {"volume": volume - 1})
    return _going_on(menu, phrase("Louder"), phrase("Plays on as usual"), {"volume": usual})


def _going_on(menu: Branch, label: str, hint: str, values: dict[str, Value]) -> Row:
    """It changes those settings, and play goes on at once."""

    def act() -> None:
        game, settings = menu.game, menu.settings
        before = {key: settings.get(key) for key in values}
        settings.adopt(values)
        menu.device.notices.offer(
            tr("{}. UNDO: as before", tr(label)), UNDO, settings.adopt, before
        )
        game.stand_by()
        if game.phase == PAUSED:  # and not between heats, or with cards to be moved
            game.resume()

    return Row(label, hint, act, "")

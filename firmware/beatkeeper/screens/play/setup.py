"""Who is playing, and what."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import HOLD, PLAY, TIE, UNDO
from ...modes import chosen_kind
from ...rules.games import MIN_PLAYERS, SEATS, variant_named
from ...setting_table import BY_KEY, heat_minutes, limit_minutes
from ...state.lock import CHANGE_GAME
from ...words import tr
from ..base import Screen


class SetupScreen(Screen):
    """A seat joins or leaves, and PLAY deals. TIE changes the game, and held it opens Practice.

    UNDO brings back the last game or, with none, changes the game the other way.
    """

    _tie_is_down = False  # only its release tells a press from a hold

    def press(self, button: int, at_ms: int) -> None:
        table = self.device.table
        self._finish_tie()
        if button == UNDO and table.can_bring_back():
            table.undo()
        elif button in (TIE, UNDO) and not self.device.lock.allows(CHANGE_GAME):
            self.say(tr("The game is locked"))
        elif button == TIE:
            self._tie_is_down = True
        elif button == UNDO:
            self.settings.turn(BY_KEY["game"], -1)
        elif button == PLAY and self._can_deal():
            self.flow.deal(first=0)
        elif button == PLAY:
            self.say(tr("One more must join") if table.seats else tr("Press your seat first"))
        elif button in table.seats:
            table.seats.remove(button)
        else:
            table.seats.append(button)

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind != HOLD or button != TIE:
            super().event(kind, button, at_ms)
        elif not self.device.lock.allows(CHANGE_GAME):
            self.say("")
            self.flow.open("main-menu", "game")
        elif self._tie_is_down:  # and not still down from the screen before
            self.flow.open("practice", None)

    def tick(self, elapsed_ms: int) -> None:
        if not self.device.buttons.down >> TIE & 1:
            self._finish_tie()

    def draw(self, canvas: Canvas) -> None:
        settings, seats = self.settings, self.device.table.seats
        variant = variant_named(settings.game)
        minutes = limit_minutes(settings, variant, bool(heat_minutes(settings)))
        layout.title(canvas, tr(variant.title))
        layout.seat_boxes(canvas, list(SEATS), seats, layout.BODY_TOP)
        if settings.all_answer and not self._box_deals():
            summary = tr("Real cards: no marks")
        elif minutes:
            summary = tr("{0} BPM, {1} min", settings.tempo, minutes)
        else:
            summary = tr("{} BPM, no limit", settings.tempo)
        layout.footer(canvas, summary, 35)
        layout.keys(canvas, self._other_keys(), layout.UPPER_FOOTER_Y)
        if len(seats) >= MIN_PLAYERS:
            layout.keys(canvas, tr("[PLAY] deal [Hold PLAY] menu"))
        elif self._can_deal():
            layout.keys(canvas, tr("One more, or [PLAY] the box"))
        elif seats:
            layout.footer(canvas, tr("One more: press a seat"))
        else:
            layout.footer(canvas, tr("Press your seat to join"))

    def _finish_tie(self) -> None:
        if self._tie_is_down:
            self._tie_is_down, self.changed = False, True
            self.settings.turn(BY_KEY["game"], 1)

    def _other_keys(self) -> str:
        table = self.device.table
        if not self.device.lock.allows(CHANGE_GAME):
            return tr("[UNDO] last game") if table.can_bring_back() else tr("Locked for the class")
        if table.previous:
            return tr("[TIE] change [UNDO] last game")
        if table.seats:
            return tr("[TIE] change [] hold: practice")
        return tr("[TIE] change [Hold PLAY] menu")

    def _box_deals(self) -> bool:
        return chosen_kind(self.settings).name in ("dealt", "quiz")

    def _can_deal(self) -> bool:
        """A box that deals also plays against one."""
        return len(self.device.table.seats) >= (1 if self._box_deals() else MIN_PLAYERS)


first_screen = SetupScreen

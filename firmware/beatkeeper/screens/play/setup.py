"""Who is playing, and what."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import HOLD, PLAY, TIE, UNDO
from ...play.new_game import chosen_kind, limit_minutes
from ...rules.games import MIN_PLAYERS, SEATS, variant_named
from ..base import Screen


class SetupScreen(Screen):
    _pressed = 0  # here, unlike a TIE that is still down from the screen before

    def press(self, button: int) -> None:
        device, seats, self._pressed = self.device, self.device.seats, button
        if button == UNDO and device.undo():
            self.flow.follow()
        elif button in (TIE, UNDO) and device.config.guards_game:
            device.say("The game is locked")
        elif button in (TIE, UNDO):
            self.settings.step("game", 1 if button == TIE else -1)
        elif button == PLAY and self._can_deal():
            device.deal(first=0)
            self.flow.follow()
        elif button == PLAY:
            device.say("One more must join" if seats else "Press your seat first")
        elif button in seats:
            seats.remove(button)
        else:
            seats.append(button)

    def event(self, kind: int, button: int) -> None:
        if kind != HOLD or button != TIE:
            super().event(kind, button)
        elif self.device.config.guards_game:
            self.device.say("")
            self.flow.mode("menus").change_game(self.flow)
        elif self._pressed == TIE:
            self.settings.step("game", -1)  # the press that began this hold changed it
            self.open_mode("practice", None)

    def draw(self, canvas: Canvas) -> None:
        settings, seats = self.settings, self.device.seats
        minutes = limit_minutes(settings)
        layout.title(canvas, variant_named(settings.game).title)
        layout.seat_boxes(canvas, list(SEATS), seats, layout.BODY_TOP)
        limit = f"{minutes} min" if minutes else "no limit"
        if settings.all_answer and not self._box_deals():
            layout.footer(canvas, "Real cards: no marks", 35)
        else:
            layout.footer(canvas, f"{settings.tempo} BPM, {limit}", 35)
        keys: tuple[str, ...]
        if self.device.config.guards_game:
            undoes = self.device.previous and not self.device.needs_code
            keys = ("UNDO", "last game") if undoes else ("", "Locked for the class")
        elif self.device.previous:
            keys = ("TIE", "change", "UNDO", "last game")
        elif seats:
            keys = ("TIE", "change", "", "hold: practice")
        else:
            keys = ("TIE", "change", "Hold PLAY", "menu")
        layout.hints(canvas, *keys, y=layout.UPPER_FOOTER_Y)
        if len(seats) >= MIN_PLAYERS:
            layout.hints(canvas, "PLAY", "deal", "Hold PLAY", "menu")
        elif self._can_deal():
            layout.hints(canvas, "", "One more, or", "PLAY", "the box")
        else:
            layout.footer(canvas, "One more: press a seat" if seats else "Press your seat to join")

    def _box_deals(self) -> bool:
        return chosen_kind(self.settings).name in ("dealt", "quiz")

    def _can_deal(self) -> bool:
        """A box that deals also plays against one."""
        return len(self.device.seats) >= (1 if self._box_deals() else MIN_PLAYERS)


first_screen = SetupScreen

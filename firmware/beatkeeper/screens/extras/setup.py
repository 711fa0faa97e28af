"""Who is playing, and what."""

from ... import table_setup
from ...buttons import PLAY, TIE, UNDO
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...rules.games import MIN_PLAYERS, SEATS, variant_named
from ..screen import Screen


class SetupScreen(Screen):
    def press(self, button: int) -> None:
        seats = self.device.seats
        if button in (TIE, UNDO):
            self.settings.step("game", 1 if button == TIE else -1)
        elif button == PLAY:
            if len(seats) >= MIN_PLAYERS:
                self.flow.deal(first=0)
        elif button in seats:
            seats.remove(button)
        else:
            seats.append(button)

    def draw(self, canvas: Canvas) -> None:
        settings, seats = self.settings, self.device.seats
        minutes = table_setup.limit_minutes(settings)
        layout.title(canvas, variant_named(settings.game).title)
        layout.seat_boxes(canvas, list(SEATS), seats, layout.BODY_TOP)
        limit = f"{minutes} min" if minutes else "no limit"
        layout.footer(canvas, f"{settings.tempo} BPM, {limit}", 35)
        layout.hints(canvas, "TIE", "game", "Hold PLAY", "menu", y=layout.UPPER_FOOTER_Y)
        if len(seats) >= MIN_PLAYERS:
            layout.hints(canvas, "PLAY", "deal the cards")
        else:
            layout.footer(canvas, "One more: press a seat" if seats else "Press your seat to join")

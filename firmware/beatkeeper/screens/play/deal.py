"""Which cards to take out, and how many each seat gets."""

from ...graphics import layout
from ...graphics.canvas import SUIT_CODES, Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from .breaks import BreakScreen

_PACK, _TIME_WAR_CARDS = 52, 50


class DealScreen(BreakScreen):
    def act(self, button: int) -> None:
        if button == PLAY:
            self.game.start()
            self.device.restart_grid = True
            self.flow.follow()
        elif button == UNDO:
            self._take_back()
        else:
            dealt = self.game.kind.holds_cards
            self.device.say("Press PLAY" if dealt else "Deal, then press PLAY")

    def press(self, button: int) -> None:
        game, device = self.game, self.device
        if game.kind.box_seat and not game.begun and button < TIE and button not in device.seats:
            device.shelve()  # a second player has come after all
            device.seats.append(button)
            self.flow.follow()
        else:
            super().press(button)

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        again = f"Heat {game.heat}: all play again." if game.heat > 1 else ""
        layout.heading(canvas, *(game.kind.deal_lines(again) or self._how_to_deal(again)))
        layout.counts(canvas, game.referee.counts, [], [])
        spare, hand = game.rules.deck_size - game.referee.total, game.rules.variant.hand
        if hand:
            advice = f"{spare} aside, hold {hand}" if spare else f"Hold {hand} each"
        else:
            advice = f"{spare} aside" if spare else "Ready?"
        layout.hints(canvas, "", advice, "PLAY", "go")

    def _how_to_deal(self, again: str) -> tuple[str, str]:
        variant, size = self.game.rules.variant, self.game.rules.deck_size
        if again:
            return again, "Shuffle and deal:"
        if variant.musical and self.settings.deck != "standard":
            if self.settings.deck.startswith("level-"):
                return f"The level {self.settings.deck[-1]} deck.", f"Shuffle and deal {size}:"
            own = self.settings.deck == "custom" and self.device.config.rhythms
            return "Your own deck." if own else "The Beatkeeper deck.", f"Shuffle and deal {size}:"
        if size != (_TIME_WAR_CARDS if variant.musical else _PACK):
            return f"Use {size} cards.", "Shuffle and deal:"
        if variant.musical:
            return f"Take out Jokers, K{SUIT_CODES[0]}, 9{SUIT_CODES[1]}.", "Shuffle and deal:"
        return "Take out the Jokers.", "Shuffle and deal:"


first_screen = DealScreen

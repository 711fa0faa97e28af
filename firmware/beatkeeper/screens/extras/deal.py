"""Which cards to take out, and how many each seat gets."""

from ...buttons import PLAY, UNDO
from ...graphics import layout
from ...graphics.canvas import SUIT_CODES, Canvas
from ..table import BreakScreen


class DealScreen(BreakScreen):
    def act(self, button: int) -> None:
        if button == PLAY:
            self.flow.start()
        elif button == UNDO:
            self.flow.undo_deal()

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        layout.heading(canvas, *self._instructions())
        layout.counts(canvas, game.referee.counts, [], [])
        spare = game.rules.deck_size - game.referee.total
        if game.rules.variant.hand:
            advice = f"{spare} aside, hold 4" if spare else "Hold 4 each"
        else:
            advice = f"{spare} aside" if spare else "Ready?"
        layout.hints(canvas, "", advice, "PLAY", "go")

    def _instructions(self) -> tuple[str, str]:
        game, size = self.game, self.game.rules.deck_size
        variant = game.rules.variant
        again = f"Heat {game.heat}: all play again." if game.heat > 1 else ""
        if game.dealt:
            return again or "No cards needed.", "The box has dealt:"
        if again:
            return again, "Shuffle and deal:"
        if variant.musical and self.settings.deck != "standard":
            own = self.settings.deck == "custom" and self.device.config.custom_deck
            return "Your own deck." if own else "The Beatkeeper deck.", f"Shuffle and deal {size}:"
        if size != variant.deck_size:
            return f"Use {size} cards.", "Shuffle and deal:"
        if variant.musical:
            return f"Take out Jokers, K{SUIT_CODES[0]}, 9{SUIT_CODES[1]}.", "Shuffle and deal:"
        return "Take out the Jokers.", "Shuffle and deal:"

"""Which cards to take out, how many each seat gets, and how long the game will take."""

from ...graphics import counts, layout
from ...graphics.canvas import SUIT_CODES, Canvas
from ...hardware.buttons import PLAY, TIE
from ...play.length import shorter_limit, usual_minutes
from ...state.lock import SETTINGS
from ...words import tr, tr_n
from .base import BreakScreen

_PACK, _TIME_WAR_CARDS = 52, 50
_LENGTH_Y = layout.UPPER_FOOTER_Y + 1


class DealScreen(BreakScreen):
    """PLAY starts the game, TIE shortens its time and UNDO goes back.

    Against the box, a new seat joins instead.
    """

    def act(self, button: int, at_ms: int) -> None:
        if button == PLAY:
            self.device.table.start(self.game)
            self.flow.beat.restart()
        elif button == TIE and self._offers_times():
            minutes, setting = shorter_limit(self.game)
            self.settings.change("time_limit", setting)
            self.game.set_limit(minutes)
        else:
            dealt = self.game.kind.deal_lines("")
            self.say(tr("Press PLAY") if dealt else tr("Deal, then press PLAY"))

    def press(self, button: int, at_ms: int) -> None:
        game, table = self.game, self.device.table
        is_new = button < TIE and button not in table.seats
        if is_new and game.kind.box_seat and not game.match.begun:
            table.shelve()  # a second player has come after all
            table.seats.append(button)
        else:
            super().press(button, at_ms)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        again = tr("Heat {}: all play again.", game.match.heat) if game.match.heat > 1 else ""
        own = game.kind.deal_lines(again)
        layout.heading(canvas, *(own.split("|") if own else self._how_to_deal(again)))
        counts.draw(canvas, game.match.referee.counts, [], [], _LENGTH_Y - layout.BODY_TOP)
        if not again:
            key = "[TIE] " if self._offers_times() else ""
            layout.keys(canvas, key + self._length(), _LENGTH_Y)
        spare, hand = game.rules.deck_size - game.match.referee.total, game.rules.variant.hand
        if hand and spare:
            advice = tr("{0} aside, hold {1} [PLAY] go", spare, hand)
        elif hand:
            advice = tr("Hold {} each [PLAY] go", hand)
        else:
            advice = tr("{} aside [PLAY] go", spare) if spare else tr("Ready? [PLAY] go")
        layout.keys(canvas, advice)

    def _offers_times(self) -> bool:
        return not self.match.begun and self.device.lock.allows(SETTINGS)

    def _length(self) -> str:
        clock, minutes = self.match.clock, usual_minutes(self.game)
        if clock.minutes and (clock.heat_minutes or clock.minutes <= minutes):
            return tr("Ends after {} min", clock.minutes)
        if clock.minutes:
            return tr("About {0} min, limit {1}", minutes, clock.minutes)
        if minutes > 95:
            return tr("To the end: about {} h", (minutes + 30) // 60)
        return tr("To the end: about {} min", minutes)

    def _how_to_deal(self, again: str) -> tuple[str, str]:
        variant, size = self.game.rules.variant, self.game.rules.deck_size
        if again:
            cards = again
        elif variant.musical and self.settings.deck != "standard":
            return self._deck_name(), tr("Shuffle and deal {}:", size)
        elif size != (_TIME_WAR_CARDS if variant.musical else _PACK):
            cards = tr_n("Use {} card.", "Use {} cards.", size)
        elif variant.musical:
            cards = tr("Take out Jokers, {0}, {1}.", "K" + SUIT_CODES[0], "9" + SUIT_CODES[1])
        else:
            cards = tr("Take out the Jokers.")
        return cards, tr("Shuffle and deal:")

    def _deck_name(self) -> str:
        deck = self.settings.deck
        if deck == "first":
            return tr("The first deck.")
        if deck.startswith("level-"):
            return tr("The level {} deck.", deck[-1])
        if deck == "custom" and self.device.config.rhythms:
            return tr("Your own deck.")
        return tr("The Beatkeeper deck.")


first_screen = DealScreen

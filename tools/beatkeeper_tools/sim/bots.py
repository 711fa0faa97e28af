"""Players who hold real cards, read the device's screen and press its buttons."""

import random
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from beatkeeper.hardware.buttons import MORE, PLAY, TIE, UNDO
from beatkeeper.play.new_game import chosen_rhythms
from beatkeeper.rules.dealer import Dealer, deal
from beatkeeper.rules.decks import faces_for
from beatkeeper.rules.games import variant_named
from beatkeeper.rules.values import card_value

from .real_cards import RealCards
from .simulator import Simulator
from .slips import Slips
from .table import ASKED, HEAT_OVER, OVER, Table, press, wait

if TYPE_CHECKING:
    from .rig import Action

PATIENCE_ROUNDS = 10_000  # some decks never end a game, so then the bots do


class Bots:
    """They take the house rules from the device, and nothing else but what it shows and sounds."""

    def __init__(
        self, simulator: Simulator, game: str, players: int, seed: int, slip_percent: int = 0
    ) -> None:
        self._simulator = simulator
        self._title = variant_named(game).title
        self._seats = list(range(1, players + 1))
        self._random = random.Random(seed)
        self._table = Table(simulator)
        self._slips = Slips(self._table, slip_percent, seed)
        self.slips_made = self._slips.made  # how many of each kind
        self.dealer: Dealer | None = None
        self.after_round: Callable[[], None] = lambda: None

    def piles(self) -> dict[str, int]:
        counts = self.dealer.counts if self.dealer else {}
        return {str(seat): count for seat, count in counts.items()}

    def play(self) -> "Iterator[Action]":
        table = self._table
        yield from table.watch_for("your seat")
        yield from table.press_until(TIE, lambda text: text.startswith(self._title))
        for seat in self._seats:
            yield press(seat)
        yield press(PLAY)
        heats = 0
        while True:
            yield from table.watch_for("Shuffle and deal", ASKED, HEAT_OVER, OVER)
            if table.sees("Shuffle and deal") and heats and not table.sees("Heat "):
                yield press(UNDO)  # time ran out just as they pressed PLAY, so this is a rematch
            elif table.sees("Shuffle and deal"):
                self._deal(first=heats)
                heats += 1
                yield wait(1500)
                yield press(PLAY)
            elif table.sees(ASKED):
                yield from self._play_turn()
            elif table.sees(HEAT_OVER):
                yield press(PLAY)
            else:
                table.cards.unflip()
                yield wait(5000)  # for the tune
                return

    def _deal(self, first: int) -> None:
        game, config = self._simulator.game, self._simulator.supervisor.config
        assert game, "the deal is on the screen"
        rhythms = chosen_rhythms(config.settings, config.custom_deck)
        values = [card_value(face) for face in faces_for(game.rules, rhythms)]
        self.dealer = deal(game.rules, values, self._seats, self._random.shuffle, first)
        self._table.cards = RealCards(self.dealer)

    def _play_turn(self) -> "Iterator[Action]":
        table = self._table
        yield from self._slips.play_turn()
        if table.cards.at_war:
            return
        self.after_round()
        if table.cards.dealer.rounds >= PATIENCE_ROUNDS and not table.cards.dealer.over:
            yield from map(press, (PLAY, TIE))
            yield from table.press_until(MORE, lambda text: "[End the game]" in text)
            yield press(PLAY)

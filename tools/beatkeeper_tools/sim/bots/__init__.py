"""Players who hold real cards, read the device's screen and press its buttons."""

import random
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from beatkeeper.hardware.buttons import MORE, PLAY, TIE, UNDO
from beatkeeper.play.new_game import chosen_rhythms
from beatkeeper.rules.dealer import Dealer
from beatkeeper.rules.decks import faces_for
from beatkeeper.rules.games import variant_named
from beatkeeper.rules.values import card_value

from ..simulator import Simulator
from .calls import Stage
from .obeying import counts_on
from .seated import Seated
from .slips import Slips
from .table import DEAL, HEAT_OVER, OVER, Table, press, wait

if TYPE_CHECKING:
    from ..rig import Action

PATIENCE_ROUNDS = 10_000  # some decks never end a game, so then the bots do
_PATIENCE_MS = 600_000  # with no call
_RESULT_MS = 5_000  # for the tune


class Bots:
    """They are told the deck and the house rules. After that they only watch and listen.

    They raise RuntimeError when their piles are not what the screen or the rules say.
    """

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
        for action in self._play():
            yield action
            if action[0] == "press":
                self._table.pressed_ms = self._table.now_ms

    def _play(self) -> "Iterator[Action]":
        table, next_round = self._table, 1
        yield from table.watch_for("your seat")
        yield from table.repeat_until(press(TIE), lambda: table.screen.startswith(self._title))
        yield from map(press, [*self._seats, PLAY])
        yield from table.watch_for(DEAL)
        while table.sees(DEAL):
            bots = Seated(table, self._deal(), next_round)
            yield from (wait(1500), press(PLAY))
            yield from self._play_to_the_end(bots)
            next_round = bots.calls.next_round or next_round
            if table.sees(HEAT_OVER):
                yield press(PLAY)
                yield from table.look()
            if table.sees(DEAL) and not table.sees("Heat "):
                yield press(UNDO)  # time ran out just as they pressed PLAY, so this is a rematch
                yield from table.look()

    def _deal(self) -> Dealer:
        """As many to each seat as the screen says."""
        game, config = self._simulator.game, self._simulator.supervisor.config
        assert game, "the deal is on the screen"
        rhythms = chosen_rhythms(config.settings, config.rhythms)
        values = [card_value(face) for face in faces_for(game.rules, rhythms)]
        deck = list(range(len(values)))
        self._random.shuffle(deck)
        counts = counts_on(self._table.screen)
        piles = {seat: [deck.pop() for _ in range(cards)] for seat, cards in counts.items()}
        self.dealer = Dealer(game.rules, values, piles, self._random.shuffle)
        return self.dealer

    def _play_to_the_end(self, bots: Seated) -> "Iterator[Action]":
        table, dealer = self._table, bots.cards.dealer
        rounds, since_ms = 0, table.now_ms
        while True:
            yield from bots.glance()
            if dealer.rounds != rounds:
                rounds, since_ms = dealer.rounds, table.now_ms
                self.after_round()
                if rounds >= PATIENCE_ROUNDS and not dealer.over:
                    yield from self._end_the_game()
                    continue
            if table.now_ms - since_ms > _PATIENCE_MS:
                raise RuntimeError(f"the bots are stuck, and the screen says {table.screen!r}")
            if table.sees(HEAT_OVER, OVER) and bots.calls.stage in (
                Stage.ALL_WELL,
                Stage.ANSWERING,
            ):
                yield from self._check_the_result(bots)
                return
            yield from self._act(bots)

    def _act(self, bots: Seated) -> "Iterator[Action]":
        table, stage = self._table, bots.calls.stage
        if table.sees(DEAL):  # play ended just as they pressed PLAY
            yield press(UNDO)
        elif table.sees(HEAT_OVER, OVER) and stage == Stage.UNNOTICED:
            yield from self._slips.notice(bots)
        elif (yield from self._slips.interrupt(bots)):
            pass
        elif stage == Stage.UNDOING:
            yield from bots.undo()
        elif bots.asked_again:
            yield from bots.answer_again()
        elif bots.asked:
            yield from self._slips.play_turn(bots)
        else:
            yield from bots.wait_or_go_on()

    def _end_the_game(self) -> "Iterator[Action]":
        yield from map(press, (PLAY, TIE))
        yield from self._table.repeat_until(press(MORE), lambda: self._table.sees("[End the game]"))
        yield press(PLAY)

    def _check_the_result(self, bots: Seated) -> "Iterator[Action]":
        if re.search(r"\b0:0\d left", self._table.screen):  # too little for another heat
            yield from self._table.watch_for(OVER)
        bots.cards.unflip()
        yield wait(_RESULT_MS)
        yield from bots.glance()
        piles, listed = bots.cards.dealer.piles, counts_on(self._table.screen)
        for seat in [seat for seat in piles if not (piles[seat] or seat in listed)]:
            del piles[seat]  # they were out, and have left
        if not bots.truth.can_end_on(bots.cards.dealer.counts):
            raise RuntimeError(f"they end on {self.piles()}, which the rules do not give")

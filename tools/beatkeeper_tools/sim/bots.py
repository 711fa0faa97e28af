"""Players who hold real cards, read the device's screen and press its buttons."""

import random
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from beatkeeper import table_setup
from beatkeeper.buttons import MORE, PLAY, TIE
from beatkeeper.rules.dealer import Dealer, deal
from beatkeeper.rules.decks import faces_for
from beatkeeper.rules.games import variant_named
from beatkeeper.rules.values import card_value

from .rig import TAP_MS
from .simulator import Simulator

if TYPE_CHECKING:
    from .rig import Action

PATIENCE_ROUNDS = 10_000  # some decks never end a game, so then the bots do
_GLANCE_MS = 300
_LONGEST_WAIT_MS = 120_000


class Bots:
    """They take the house rules from the device, and nothing else but what its screen says."""

    def __init__(self, simulator: Simulator, game: str, players: int, seed: int) -> None:
        self._simulator = simulator
        self._title = variant_named(game).title
        self._seats = list(range(1, players + 1))
        self._random = random.Random(seed)
        self.dealer: Dealer | None = None
        self.after_round: Callable[[], None] = lambda: None

    def piles(self) -> dict[str, int]:
        counts = self.dealer.counts if self.dealer else {}
        return {str(seat): count for seat, count in counts.items()}

    def play(self) -> "Iterator[Action]":
        yield from self._await("your seat")
        yield from self._press_until(TIE, lambda text: text.startswith(self._title))
        for seat in self._seats:
            yield _press(seat)
        yield _press(PLAY)
        heats = 0
        while True:
            yield from self._await("Shuffle and deal", "Who won?", "next heat", "again [TIE]")
            if self._sees("Shuffle and deal"):
                self._deal(first=heats)
                heats += 1
                yield ("wait", 1500, [])
                yield _press(PLAY)
            elif self._sees("Who won?"):
                yield from self._play_round()
            elif self._sees("next heat"):
                yield _press(PLAY)
            else:
                yield ("wait", 5000, [])  # for the tune
                return

    def _deal(self, first: int) -> None:
        game, config = self._simulator.game, self._simulator.supervisor.config
        assert game, "the deal is on the screen"
        rhythms = table_setup.chosen_rhythms(config.settings, config.custom_deck)
        values = [card_value(face) for face in faces_for(game.rules, rhythms)]
        self.dealer = deal(game.rules, values, self._seats, self._random.shuffle, first)

    def _play_round(self) -> "Iterator[Action]":
        dealer = self.dealer
        assert dealer, "the cards were dealt first"
        best = dealer.best(dealer.open_round())
        while best[1:]:
            yield _press(TIE)
            yield from self._await("WHO TIED?", "Pot ")
            if self._sees("WHO TIED?"):
                yield from map(_press, [*best, TIE])
            war = dealer.fight(best)
            if war.decided:
                break
            yield from self._await("Who won?")
            best = dealer.best(war.fighters)
        else:
            dealer.award(best)
            yield _press(best[0])
        self.after_round()
        if dealer.rounds >= PATIENCE_ROUNDS and not dealer.over:
            yield from map(_press, (PLAY, TIE))
            yield from self._press_until(MORE, lambda text: "[End the game]" in text)
            yield _press(PLAY)

    def _sees(self, words: str) -> bool:
        return words in (self._simulator.text() or "")

    def _await(self, *prompts: str) -> "Iterator[Action]":
        waited_ms = 0
        while True:
            text = self._simulator.text()
            if text and any(prompt in text for prompt in prompts):
                return
            if waited_ms > _LONGEST_WAIT_MS:
                raise RuntimeError(f"the bots waited for {prompts}, but the screen says {text!r}")
            glance_ms = _GLANCE_MS if text is not None else 10
            waited_ms += glance_ms
            yield ("wait", glance_ms, [])

    def _press_until(self, button: int, found: Callable[[str], bool]) -> "Iterator[Action]":
        while True:
            yield from self._await("|")
            if found(self._simulator.text() or ""):
                return
            yield _press(button)


def _press(button: int) -> "Action":
    return "press", TAP_MS, [button]

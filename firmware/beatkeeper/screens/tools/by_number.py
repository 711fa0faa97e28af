"""The judge, for cards that have a number printed on them."""

from ...hardware.buttons import PLAY, REPEAT, TIE, UNDO
from ...hints import Rhythms
from ...rules.decks import deck_named, printed_order, rhythm_deck
from ...words import tr
from ..base import Navigator, Screen
from . import judge


def first_screen(flow: Navigator, parent: Screen, in_game: bool = False) -> Screen:
    return judge.first_screen(flow, parent, in_game, NumberScreen)


class NumberScreen(judge.NotesScreen):
    """The seats step the card's number, TIE adds ten, PLAY takes the card and UNDO goes back.

    It shows the card as its number changes, so that a wrong deck is noticed.
    """

    def __init__(
        self,
        flow: Navigator,
        parent: Screen,
        seats: list[int],
        entered: dict[int, str],
        in_game: bool,
    ) -> None:
        super().__init__(flow, parent, seats, entered, in_game)
        self._deck = deck_named(self.settings.deck, self.device.config.rhythms) or rhythm_deck()
        self._places = _numbered(self._deck)
        self._index = 0
        if not self._offered:
            self._turn_to(0)

    def press(self, button: int, at_ms: int) -> None:
        if button == PLAY:
            self._finish_card()
        elif button == UNDO:
            self.back()
        else:
            self._step_to(self._index + (10 if button == TIE else self._arrows.step(button)))

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == REPEAT:
            index = self._index + self._arrows.step(button)
            self._step_to(max(0, min(len(self._places) - 1, index)))
        else:
            super().event(kind, button, at_ms)

    def _corner(self) -> list[str]:
        return super()._corner() if self._offered else [tr("No. {}", self._index + 1)]

    def _hints(self) -> tuple[str, str]:
        return self._arrows.steps + "[TIE] +10", tr("[PLAY] done [UNDO] back")

    def _step_to(self, index: int) -> None:
        self._turn_to(index)
        self.kept[self._seat], self._offered = self._notes, False

    def _turn_to(self, index: int) -> None:
        self._index = index % len(self._places)
        self._notes = self._deck[self._places[self._index]].split()


def _numbered(deck: Rhythms) -> bytes:
    """A card's place for each printed number. Only the host knows of names, which add numbers."""
    if not isinstance(deck, list) and deck.numbered:
        return deck.numbered
    places = {printed_order(deck[place]): place for place in range(len(deck))}
    return bytes([places[key] for key in sorted(places)])

"""Reads a game with real cards, which may have been saved in the middle of a correction."""

from ..hints import Fields
from ..play.correction import POT, Call, Layout, Order, Seating, layout_of
from ..play.game import Game
from ..play.match import DEALING
from ..play.refereed import Refereed
from ..rules.games import MAX_CARDS, MIN_PLAYERS, SEATS
from .layout import require
from .reader import LARGEST, Reader, numbers_in, seats_in


class RefereedReader(Reader):
    def finish(self, game: Game, fields: Fields) -> None:
        kind: Refereed = game.kind  # type: ignore[assignment]
        data, match, correction = self.data, game.match, kind.correction
        correction.restored = True
        if "real" not in data and "order" not in data:
            return
        require(match.stage != DEALING)
        if "order" in data:
            number, cards, taker, back = numbers_in(data["order"], 4, LARGEST)
            require(cards <= MAX_CARDS and taker <= len(SEATS))
            correction.order = Order(number, cards, taker, bool(back))
        real = self._layout(game) if "real" in data else layout_of(match.referee, match.revealed)
        correction.correct(match, real, [_step(text) for text in data.get("undone", "").split()])

    def _layout(self, game: Game) -> Layout:
        places, real = len(SEATS) + 1, self.data["real"]
        owned = dict(enumerate(numbers_in(real["owned"], places, MAX_CARDS)))
        lays = numbers_in(real["laid"], places, game.rules.face_down + 1)
        laid = {seat: cards for seat, cards in enumerate(lays) if cards}
        require(sum(owned.values()) == game.match.referee.total and POT not in laid)
        require(all(cards <= owned[seat] for seat, cards in laid.items()))
        return Layout(owned, laid, bool(real["up"]))


def _step(text: str) -> Call | Seating:
    sign, seats, some = text.split(":")
    if sign == "s":
        return Seating(seats_in(seats, MIN_PLAYERS), seats_in(some))
    require(sign in ("c", "w"))
    return Call(sign == "w", seats_in(seats, MIN_PLAYERS), seats_in(some, 1))


READER = RefereedReader

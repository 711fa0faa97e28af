"""Play with real cards. They stay where they lie when the counts are moved, so it corrects them."""

from . import replay
from .game import Game
from .kind import Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.packed_deck import Rhythms
    from ..rules.referee import Ruling
    from .history import Move
    from .kind import Table
    from .match import Plan


class Refereed(Kind):
    def ruled(self, game: "Table", best: list[int], ruling: "Ruling") -> None:
        cards = game.real_cards
        if cards.correction and cards.correction.question:
            replay.answered(cards, cards.correction, best, ruling)
        else:
            super().ruled(game, best, ruling)

    def take_back(self, game: "Table", move: "Move") -> None:
        replay.take_back(game.real_cards, move)

    def reseat(self, game: "Table", newcomers: list[int]) -> None:
        replay.change_seats(game.real_cards, newcomers)


def make_game(plan: "Plan", rhythms: "Rhythms", seed: int) -> Game:
    return Game(plan, Refereed())

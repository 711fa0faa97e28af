"""Play with real cards. They stay where they lie when the counts are moved, so it corrects them."""

from . import replay
from .game import Game
from .kind import Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.packed_deck import Rhythms
    from .history import Move
    from .kind import Table
    from .match import Plan


class Refereed(Kind):
    def call(self, game: "Table", called: list[int]) -> None:
        game.turn_up()
        ruling, cards = game.rule(called), game.real_cards
        if cards.correction and cards.correction.question:
            replay.answered(cards, cards.correction, called, ruling)
        else:
            cards.correction = cards.order = None
        game.end_if_due()
        game.carry_out(ruling)

    def take_back(self, game: "Table", move: "Move") -> None:
        replay.take_back(game.real_cards, move)

    def reseat(self, game: "Table", newcomers: list[int]) -> None:
        replay.change_seats(game.real_cards, newcomers)


def make_game(plan: "Plan", rhythms: "Rhythms", seed: int) -> Game:
    return Game(plan, Refereed())

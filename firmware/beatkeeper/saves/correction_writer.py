"""A correction and its order, as fields of a saved game. A dealt game is spared this code."""

from ..play.correction import POT, Call, Seating
from ..play.game import Game
from ..rules.games import SEATS
from .layout import UNDONE_SAVED, seats_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PLACES = len(SEATS) + 1  # the pot, and then each seat


def fields_of(game: Game) -> "dict[str, Any]":
    correction, order = game.correction, game.real_cards.order
    data: dict[str, Any] = {}
    if order:
        data["order"] = [int(field) for field in order]
    if correction:
        real, undone = correction.real, correction.undone
        data["real"] = {
            "owned": [real.owned.get(place, 0) for place in range(_PLACES)],
            "laid": [real.laid.get(place, 0) for place in range(_PLACES)],
            "up": int(real.face_up),
        }
        changes = [step for step in undone[UNDONE_SAVED:] if isinstance(step, Seating)]
        data["undone"] = " ".join([_text(step) for step in undone[:UNDONE_SAVED] + changes[-1:]])
        if len(undone) > UNDONE_SAVED:
            data["order"] = [0, 0, POT, 1]
    return data


def _text(step: "Call | Seating") -> str:
    if isinstance(step, Seating):
        return f"s:{seats_text(step.roster)}:{seats_text(step.newcomers)}"
    return f"{'w' if step.at_war else 'c'}:{seats_text(step.contenders)}:{seats_text(step.called)}"

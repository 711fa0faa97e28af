"""A game in which all answered, as a line of the results."""

from ..hints import Fields
from ..play.marks import ASKED
from ..play.match import OVER
from ..rules.games import LEVEL_DECKS, SEATS
from .results import device_mark, file_name, last_number, with_line
from .storage import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.all_answer import AllAnswer
    from ..play.game import Game
    from .config import Config
    from .results import File

_MISSED_KEPT = 3


def game_results(store: Store, game: "Game", config: "Config") -> "File | None":
    """None if there is nothing to write yet.

    A game first gets its number, and is saved with it, so that no power cut can list it twice.
    Once its line has been handed in or packed away, it goes on with new marks and no number.
    """
    kind: AllAnswer = game.kind  # type: ignore[assignment]
    if kind.marks and not kind.number:
        kind.number = last_number(store, config) + 1
        game.edits += 1
        return None
    number, file = kind.number, None
    is_packed = file_name(number) not in store.names() and number < last_number(store, config)
    if kind.marks and not is_packed:
        file = with_line(store, number, config, _fields_of(game, kind))
    is_closed = number and (is_packed or number <= device_mark(store, "handed_in"))
    if game.match.stage == OVER or not is_closed:
        kind.recorded_edits = game.edits
    elif not file:
        kind.begin_marks()
        game.edits += 1
    return file


def _fields_of(game: "Game", kind: "AllAnswer") -> Fields:
    marks, counts, winners = kind.marks, game.match.referee.counts, game.winners
    fields = {
        "game": game.rules.variant.name,
        "deck": _deck_name(game, kind),
        "over": int(game.match.stage == OVER),
        "seconds": game.match.clock.elapsed_ms // 1000,
        "seats": [
            [seat] + marks.of(seat) + [counts.get(seat, 0), int(seat in winners)]
            for seat in SEATS
            if marks.of(seat)[ASKED]
        ],
    }
    if not kind.deck_is_gone:
        fields["missed"] = [list(miss) for miss in kind.most_missed(_MISSED_KEPT)]
    return fields


def _deck_name(game: "Game", kind: "AllAnswer") -> str:
    if not game.rules.variant.musical:
        return "standard"
    if kind.level:
        return LEVEL_DECKS[kind.level - 1]
    return "custom" if kind.own_deck or kind.deck_is_gone else "beatkeeper"

"""About how long a game will take, and the time limits that the deal screen offers."""

from ..hints import Value
from ..rules.decks import level_of
from ..rules.games import MIN_PLAYERS, SEATS
from ..setting_table import AUTO
from .game import Game
from .length_figures import FLIPS, SCALE
from .phases import ANSWERING, READING_MS

_LIMITS = (15, 10, 5)
_BEATS_TO_CALL = 1  # to see who won, and press


def usual_minutes(game: Game) -> int:
    """For a middling game that is played to its end. A deck that is not ours counts as our own."""
    rules = game.rules
    if rules.variant.musical:
        rows = FLIPS["time-war-hand" if rules.variant.hand else "time-war"]
        row = rows[level_of(game.settings.deck)]
    else:
        row = FLIPS["war"][0]
    place = rules.face_down * (len(SEATS) - 1) + len(game.match.seats) - MIN_PLAYERS
    flips = row[place] * rules.deck_size**2 // SCALE
    minutes = max(1, flips * (_flip_ms(game) // 100) // 600)
    return minutes if minutes < 20 else (minutes + 2) // 5 * 5


def shorter_limit(game: Game) -> tuple[int, Value]:
    """In minutes, and as the setting. After the shortest comes none, which heats cannot have."""
    clock = game.match.clock
    shorter = [limit for limit in _LIMITS if limit < clock.minutes or not clock.minutes]
    longest = _LIMITS[0] if clock.heat_minutes else 0
    minutes = shorter[0] if shorter else longest
    if minutes == game.rules.variant.minutes:  # so the other games keep their own
        return minutes, AUTO
    return minutes, minutes or "none"


def _flip_ms(game: Game) -> int:
    variant, settings = game.rules.variant, game.settings
    beats, reading_ms = len(variant.chant) + _BEATS_TO_CALL + settings.pickup_beats, 0
    if variant.hand:
        beats += settings.thinking_beats
    if game.kind.after_flip == ANSWERING:
        beats += settings.answer_beats - _BEATS_TO_CALL
    if game.kind.deal_lines(""):  # the box shows whether each call was right
        reading_ms = READING_MS
    return beats * 60_000 // settings.tempo + reading_ms

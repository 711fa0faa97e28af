"""A drill's scores: in a pause, and after a set."""

from ...graphics import layout
from ...graphics.canvas import STAR, Canvas
from ...practice.drill import DRILLS, Drill
from ...practice.record import FITS
from ...state.device import Device
from ...state.progress import deck_for_drills, is_alone
from ...words import tr


def draw_scores(canvas: Canvas, device: Device, drill: Drill) -> None:
    title, paused = (
        tr(DRILLS[drill.name].title),
        tr("Paused after {0} of {1}", drill.done, drill.length),
    )
    if not (drill.is_a_game and drill.is_over):
        layout.heading(canvas, title, tr("Scores") if drill.is_over else paused)
        _draw_tallies(canvas, drill)
    elif is_alone(device, drill):
        deck = deck_for_drills(device)
        words = "{}" if deck == drill.deck else tr("On to {}!")
        layout.heading(canvas, title, words.format(tr(deck.replace("-", " "))))
        layout.message(canvas, _stars(drill, drill.seats[0]), layout.BODY_TOP + 6)
        streaks = tr("Streak {0}, best {1}", drill.streak, device.config.best_streak)
        layout.footer(canvas, streaks, layout.UPPER_FOOTER_Y - 2)
    else:
        together = tr("Together: {0} of {1}", sum(drill.right), sum(drill.asked))
        layout.heading(canvas, title, together)
        layout.seat_list(canvas, {seat: _stars(drill, seat) for seat in drill.seats}, [])


def _stars(drill: Drill, seat: int) -> str:
    return f"{STAR * drill.stars(seat)} {drill.right[seat - 1]}/{drill.asked[seat - 1]}"


def _draw_tallies(canvas: Canvas, drill: Drill) -> None:
    """A game's are of this set. Any other's are over all its sets, as the results have them."""
    texts, scores = {}, {}
    for seat in drill.seats:
        asked, answered, scores[seat] = drill.record.of(seat)[:FITS]
        if drill.is_a_game:
            asked, scores[seat] = drill.asked[seat - 1], drill.right[seat - 1]
        words = "{0}/{1}" if asked > 99 else tr("{0} of {1}")
        texts[seat] = words.format(scores[seat], asked) if answered else tr("no answer")
    best = [seat for seat in scores if 0 < scores[seat] == max(scores.values())]
    layout.seat_list(canvas, texts, best)

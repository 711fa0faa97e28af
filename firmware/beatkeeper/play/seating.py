"""Moves the counts when players come and go. Few games need it, so it is loaded late."""

from ..rules.seating import reseated
from .match import PLAYING, Match


def reseat(match: Match, newcomers: list[int]) -> None:
    """Deals in `newcomers`, at the seats of players who are out; with none, follows the roster.

    In a match, and once a game is over, nobody joins, and a leaver stays on the sheet as out.
    """
    held = {seat: cards for seat, cards in match.referee.counts.items() if seat not in newcomers}
    if newcomers:
        counts = reseated(held, match.seats)
    elif match.clock.heat_minutes or match.stage != PLAYING:
        counts = dict.fromkeys(match.seats, 0)
        counts.update(reseated(held, [seat for seat in match.seats if seat in match.roster]))
    else:
        counts = reseated(held, match.roster)
        match.take_seats()
    match.recount(counts)
    match.edits += 1

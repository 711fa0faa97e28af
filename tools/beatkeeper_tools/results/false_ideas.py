"""Names the false idea that a pupil's answers to "Which is longer?" follow, if they follow one."""

# In the order of the firmware's `practice.pairs`.
IDEAS = ("ignores dots", "gives rests no value", "counts the notes", "reads triplets as plain")
FITS_COLUMNS = ("fits_no_dots", "fits_no_rests", "fits_counting", "fits_no_triplets")

SURE_LEAD = 3  # more answers than the truth explains, which slips alone hardly ever give
LEAST_ANSWERS = 10
_LEAST_PERCENT = 75  # of all the answers; a guesser's agree with any idea a third of the time


def false_idea(answers: int, right: int, fits: list[int], lead: int = SURE_LEAD) -> str:
    """`fits` counts, for each idea, the answers that it would have given too."""
    best = max(fits)
    stands_out = fits.count(best) == 1 and best - right >= lead
    explains = answers >= LEAST_ANSWERS and 100 * best >= _LEAST_PERCENT * answers
    return IDEAS[fits.index(best)] if stands_out and explains else ""

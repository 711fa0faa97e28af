"""What each kind of pupil makes of a question. They do their own sums, not the firmware's."""

import random
import re
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

_BEATS = {"b": 8, "w": 4, "h": 2, "q": 1, "e": 0.5, "s": 0.25, "t": 0.125}
ANSWERS = "AB="


class Note(NamedTuple):
    plain: Fraction  # in beats
    dots: int
    rest: bool
    triplet: bool
    tied: bool

    @property
    def beats(self) -> Fraction:
        dotted = self.plain * (2 - Fraction(1, 2**self.dots))
        return dotted * 2 / 3 if self.triplet else dotted


def notes_in(shown: str) -> list[Note]:
    return [
        Note(Fraction(_BEATS[head]), len(dots), bool(rest), bool(three), bool(tie))
        for head, dots, rest, three, tie in re.findall(r"([bwhqest])(\.*)(r?)(3?)(~?)", shown)
    ]


def _truth(note: Note) -> Fraction:
    return note.beats


FALSE_IDEAS: dict[str, Callable[[Note], Fraction]] = {
    "ignores dots": lambda note: note._replace(dots=0).beats,
    "gives rests no value": lambda note: Fraction(0) if note.rest else note.beats,
    "counts the notes": lambda note: Fraction(1),
    "reads triplets as plain": lambda note: note._replace(triplet=False).beats,
}


class Pupil(NamedTuple):
    """As it stands, one who is always right and exactly in time."""

    false_idea: str = ""
    slips: float = 0  # the share of answers that are not the one meant
    early_ms: float = 0
    spread_ms: float = 0  # the standard deviation of a tap
    misreads_a_note: bool = False
    pace: float = 1  # of the beats that they keep alone; more is quicker
    absent: bool = False
    guesses: bool = False
    mashes_ms: tuple[float, float] | None = None  # between presses, whatever is asked

    def choose(self, first: list[Note], second: list[Note], chance: random.Random) -> str:
        if self.guesses:
            return chance.choice(ANSWERS)
        worth = FALSE_IDEAS.get(self.false_idea, _truth)
        one, other = (sum(map(worth, card)) for card in (first, second))
        meant = "=" if one == other else "A" if one > other else "B"
        return chance.choice(ANSWERS.replace(meant, "")) if chance.random() < self.slips else meant

    def tap(self, notes: list[Note], chance: random.Random) -> list[Fraction]:
        """The beats on which they mean to tap."""
        meant = _onsets(notes)
        if self.guesses:  # about as many taps, in about the same time
            length = sum(note.beats for note in notes)
            return sorted(length * Fraction(chance.random()) for _ in meant)
        if self.false_idea:
            meant = _onsets(notes, FALSE_IDEAS[self.false_idea])
        misreads = self.misreads_a_note or (self.slips and chance.random() < self.slips)
        while misreads and meant == _onsets(notes):
            place = chance.randrange(len(notes))
            note = notes[place]
            wrong = chance.choice(
                (
                    note._replace(plain=note.plain * 2),
                    note._replace(plain=note.plain / 2),
                    note._replace(dots=int(not note.dots)),
                    note._replace(rest=not note.rest),
                )
            )
            meant = _onsets([*notes[:place], wrong, *notes[place + 1 :]])
        return meant

    def error_ms(self, chance: random.Random) -> float:
        return chance.gauss(-self.early_ms, self.spread_ms)


def _onsets(notes: list[Note], worth: Callable[[Note], Fraction] = _truth) -> list[Fraction]:
    starts = accumulate(map(worth, notes), initial=Fraction(0))
    ties = [False, *(note.tied for note in notes)]
    return [at for at, note, tied in zip(starts, notes, ties, strict=False) if not note.rest | tied]

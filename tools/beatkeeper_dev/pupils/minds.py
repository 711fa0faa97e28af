"""What each kind of pupil makes of a question. They do their own sums, not the firmware's."""

import random
import re
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

_BEATS = {"b": 8, "w": 4, "h": 2, "q": 1, "e": 0.5, "s": 0.25, "t": 0.125}
ANSWERS = "AB="
_GUESSED_POISON = 1 / 3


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


def bars_in(shown: str) -> tuple[list[Note], int]:
    """Notes that follow a time signature, in its beats, and how many clicks count them in."""
    top, bottom, notes = re.findall(r"(\d)/(\d) ((?:[bwhqest]\S* |¦ ?)+)", shown)[0]
    unit = Fraction(3, 2) if bottom == "8" else 1
    scaled = [note._replace(plain=note.plain / unit) for note in notes_in(notes)]
    return scaled, 3 if top == "3" else 4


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
    cannot_read: bool = False  # so guesses wherever there are notes to be read
    cannot_echo: bool = False
    mashes_ms: tuple[float, float] | None = None  # between presses, whatever is asked

    def choose(self, first: list[Note], second: list[Note], chance: random.Random) -> str:
        if self.guesses or self.cannot_read:
            return chance.choice(ANSWERS)
        worth = FALSE_IDEAS.get(self.false_idea, _truth)
        one, other = (sum(map(worth, card)) for card in (first, second))
        meant = "=" if one == other else "A" if one > other else "B"
        return chance.choice(ANSWERS.replace(meant, "")) if chance.random() < self.slips else meant

    def match(
        self, heard: list[Note], written: dict[str, list[Note]], chance: random.Random
    ) -> str:
        """The name of the one that was played."""
        [meant] = [name for name, notes in written.items() if onsets_of(notes) == onsets_of(heard)]
        if self.guesses or self.cannot_read or self.cannot_echo:
            return chance.choice(list(written))
        others = [name for name in written if name != meant]
        return chance.choice(others) if chance.random() < self.slips else meant

    def echo(self, heard: list[Note], chance: random.Random) -> list[Fraction]:
        """No false idea about notation comes into it."""
        guesses = self.guesses or self.cannot_echo
        return self._replace(false_idea="", cannot_read=False, guesses=guesses).tap(heard, chance)

    def holds_still(self, is_poison: bool, chance: random.Random) -> bool:
        if self.guesses or self.cannot_echo:
            return chance.random() < _GUESSED_POISON
        return is_poison and not chance.random() < self.slips

    def tap(self, notes: list[Note], chance: random.Random) -> list[Fraction]:
        """The beats on which they mean to tap."""
        meant = onsets_of(notes)
        if self.guesses or self.cannot_read:  # about as many taps, in about the same time
            length = sum(note.beats for note in notes)
            return sorted(length * Fraction(chance.random()) for _ in meant)
        if self.false_idea:
            meant = onsets_of(notes, FALSE_IDEAS[self.false_idea])
        misreads = self.misreads_a_note or (self.slips and chance.random() < self.slips)
        while misreads and meant == onsets_of(notes):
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
            meant = onsets_of([*notes[:place], wrong, *notes[place + 1 :]])
        return meant

    def error_ms(self, chance: random.Random) -> float:
        return chance.gauss(-self.early_ms, self.spread_ms)


def onsets_of(notes: list[Note], worth: Callable[[Note], Fraction] = _truth) -> list[Fraction]:
    starts = accumulate(map(worth, notes), initial=Fraction(0))
    ties = [False, *(note.tied for note in notes)]
    return [at for at, note, tied in zip(starts, notes, ties, strict=False) if not note.rest | tied]

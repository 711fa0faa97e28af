"""Each trial teaches one simulated class, and returns a yes or no for each case that it saw."""

import random
import re

from .classroom import NAMES, SEATS, Classroom
from .minds import FALSE_IDEAS, Pupil
from .trials import GUESSER, HUMAN, KEEP_THE_BEAT, LEVEL_OF, LONGER

SLIPPING = HUMAN._replace(slips=0.1)
# What the report calls each idea's notes, and its words for the idea.
_WORDS_FOR = {
    "ignores dots": ("dotted notes", "ignores? dots"),
    "gives rests no value": ("rests", "gives? rests no value"),
    "counts the notes": ("the lengths of the notes", "counts? the notes"),
    "reads triplets as plain": ("triplets", "reads? triplets as plain"),
}
_TWO_SETS = (LONGER, LONGER)
_MIXED = [
    SLIPPING._replace(cannot_read=True),
    SLIPPING._replace(cannot_echo=True),
    SLIPPING,
    GUESSER,
]


def headline_names_it(holders: int, seed: int) -> list[bool]:
    idea = _idea_for(seed)
    headline = Classroom(seed).teach(_class_with(idea, holders, seed), LEVEL_OF[idea]).advice()[0]
    return [bool(re.match("Teach {} again. .* probably {}".format(*_WORDS_FOR[idea]), headline))]


def is_told_to_go_back(seed: int) -> list[bool]:
    advice = Classroom(seed).teach([SLIPPING] * len(NAMES), 1 + seed % 4).advice()
    return [any(line.startswith(("Teach", "Go back")) for line in advice)]


def is_called_sound(seed: int) -> list[bool]:
    """Just over a fifth hold an idea. There is a case only if the report names a fifth."""
    idea = _idea_for(seed)
    room = Classroom(seed).teach(_class_with(idea, 6, seed), LEVEL_OF[idea], _TWO_SETS)
    notes, words = _WORDS_FOR[idea]
    kind = "" if idea == "counts the notes" else notes
    is_sound = any(re.search(f"sound on .*{kind}", line) for line in room.advice())
    return [is_sound] * (5 * len(room.named(words)) >= len(NAMES))


def advises_on_too_few(seed: int) -> list[bool]:
    """One table of the four hands in. Failing to name the others counts too."""
    idea = _idea_for(seed)
    pupils = _class_with(idea, 24 * (seed // 4 % 2), seed)
    room = Classroom(seed).teach(pupils, LEVEL_OF[idea], _TWO_SETS, tables=1)
    advises = re.search("Teach|Go on|Go back|Stay at|sound on", " ".join(room.advice()))
    return [bool(advises) or room.named("No answers") != set(NAMES[SEATS:])]


def is_given_an_idea(seed: int) -> list[bool]:
    """Guessers, beside a half of the class that does hold one."""
    idea = _idea_for(seed)
    pupils = [SLIPPING._replace(false_idea=idea), GUESSER] * (len(NAMES) // 2)
    room = Classroom(seed).teach(pupils, LEVEL_OF[idea], _TWO_SETS[: 1 + seed // 4 % 2])
    named = room.named("probably")
    return [name in named for name in NAMES[1::2]]


def is_said_to_rush(seed: int) -> list[bool]:
    """Or to drag. Random tappers, beside one at each table who keeps the drill going."""
    pupils = [SLIPPING, *[GUESSER] * (SEATS - 1)] * (len(NAMES) // SEATS)
    named = Classroom(seed).teach(pupils, 1, [KEEP_THE_BEAT]).named("Sped up|Slowed down")
    return [name in named for name, pupil in zip(NAMES, pupils, strict=True) if pupil.guesses]


def is_dropped_unseen(seed: int) -> list[bool]:
    """For each who was named, after a lesson at level 1, which has no dots, rests or triplets."""
    idea = [each for each in FALSE_IDEAS if LEVEL_OF[each] > 1][seed % 3]
    pupils, words = _class_with(idea, 12, seed), _WORDS_FOR[idea][1]
    room = Classroom(seed).teach(pupils, LEVEL_OF[idea], _TWO_SETS)
    before, after = room.named(words), room.teach(pupils, 1, _TWO_SETS).named(words)
    return [name not in after for name in before]


def is_kept_refuted(seed: int) -> list[bool]:
    """For each who was named, after four short lessons in which they know better."""
    idea = _idea_for(seed)
    room = Classroom(seed).teach(_class_with(idea, 12, seed), LEVEL_OF[idea], _TWO_SETS)
    before = room.named(_WORDS_FOR[idea][1])
    for _ in range(4):
        room.teach([SLIPPING] * len(NAMES), LEVEL_OF[idea], [LONGER])
    after = room.named(_WORDS_FOR[idea][1])
    return [name in after for name in before]


def is_named_for_one_skill(seed: int) -> list[bool]:
    room = Classroom(seed).teach_a_step(_MIXED * (len(NAMES) // len(_MIXED)), 1 + seed % 6)
    echoing, reading = room.named("cannot read it"), room.named("cannot echo it")
    return [name in echoing for name in NAMES[::4]] + [name in reading for name in NAMES[1::4]]


def is_denied_a_skill(seed: int) -> list[bool]:
    room = Classroom(seed).teach_a_step(_MIXED * (len(NAMES) // len(_MIXED)), 1 + seed % 6)
    named = room.named("cannot (read|echo) it")
    return [name in named for name in NAMES[2::4] + NAMES[3::4]]


def is_told_to_go_on(lacking: int, seed: int) -> list[bool]:
    pupils = [_MIXED[seed % 2]] * lacking + [SLIPPING] * (len(NAMES) - lacking)
    random.Random(seed).shuffle(pupils)
    headline = Classroom(seed).teach_a_step(pupils, 1 + seed // 2 % 5).advice()[0]
    return [headline.startswith(f"The class is ready for step {2 + seed // 2 % 5}.")]


def _idea_for(seed: int) -> str:
    return list(FALSE_IDEAS)[seed % len(FALSE_IDEAS)]


def _class_with(idea: str, holders: int, seed: int) -> list[Pupil]:
    pupils = [SLIPPING._replace(false_idea=idea)] * holders + [SLIPPING] * (len(NAMES) - holders)
    random.Random(seed).shuffle(pupils)
    return pupils

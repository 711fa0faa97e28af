"""A unit of six lessons, one for each step. Each goes from hearing to reading to Time War."""

from typing import NamedTuple

from beatkeeper.rules.games import STEP_DECKS
from beatkeeper.words import phrase

from ...install.config_file import Value


class Lesson(NamedTuple):
    title: str
    aim: str
    on_hearing: str  # what the teacher says
    on_seeing: str
    examples: tuple[str, ...]  # each is a metre and a bar


SETTINGS: dict[str, Value] = {
    "tempo": 72,
    "time_limit": 6,
    "answer_beats": 12,
    "equal_piles": True,
    "volume": 3,
    "ticking": False,
    "part_1": "echo",
    "part_2": "poison",
    "part_3": "which-did-you-hear",
    "part_4": "tap-it",
    "part_5": "all-answer",
}

_LESSONS = (
    Lesson(
        phrase("quarters and eighths"),
        phrase("Pupils hear, tap and read one sound or two sounds on a beat."),
        phrase("Some beats have one sound, and some have two. Which beats had two?"),
        phrase("One sound on a beat is ta. Two sounds are ti-ti, and a beam joins them."),
        ("4/4 q q e e q", "4/4 e e q e e q", "4/4 e e e e q q"),
    ),
    Lesson(
        phrase("the quarter rest"),
        phrase("Pupils keep the beat through a silence, and read the sign for it."),
        phrase("Some beats have no sound, but they still go by. Which beat was silent?"),
        phrase("This is a rest. It lasts one beat, so open your hands and keep counting."),
        ("4/4 q qr q q", "4/4 e e q qr q", "4/4 q e e q qr"),
    ),
    Lesson(
        phrase("long notes, and 3/4"),
        phrase("Pupils hold notes and rests for several beats, in bars of four and of three."),
        phrase("One sound goes on for longer than a beat. Clap once, and count how long it lasts."),
        phrase(
            "A hollow note with a stem lasts two beats, or three with a dot. With no stem it lasts "
            "four. The top number says how many beats a bar has."
        ),
        ("4/4 h q q", "4/4 q q hr", "4/4 w", "3/4 h."),
    ),
    Lesson(
        phrase("sixteenths"),
        phrase("Pupils fit four sounds on a beat, and then three."),
        phrase("Now a beat can have four quick sounds, or three. Which beat was the busiest?"),
        phrase("Two beams mean four to a beat: tika-tika. Ti-tika has one slow and two quick."),
        ("4/4 s s s s q e e q", "4/4 e s s q s s e q"),
    ),
    Lesson(
        phrase("dots and syncopation"),
        phrase("Pupils place sounds between the beats, and read dotted rhythms."),
        phrase("Tap the beat with your foot. Which sound came while your foot was up?"),
        phrase("A dot makes a note half as long again, so the next note comes after the beat."),
        ("4/4 e q e q q", "4/4 q. e h", "4/4 e. s q e. s q"),
    ),
    Lesson(
        phrase("6/8, triplets and ties"),
        phrase("Pupils split a beat into three, and hold a note across a tie."),
        phrase("Sway with the two big beats. How many sounds fit into each sway?"),
        phrase(
            "In 6/8 a beat is a dotted quarter, which holds three eighths. In 4/4, a small 3 puts "
            "three on a beat. A tie joins two notes into one sound."
        ),
        ("6/8 e e e q.", "6/8 q e q e", "4/4 e3 e3 e3 q q~ e e"),
    ),
)
LESSONS = dict(zip(STEP_DECKS, _LESSONS, strict=True))

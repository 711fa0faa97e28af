"""A tour of every mode and tool, by six players at a box that speaks German."""

import re
from itertools import chain
from pathlib import Path

from beatkeeper.hardware.buttons import TIE, name_of
from beatkeeper.play.match import UNDO_DEPTH
from beatkeeper_tools.common.language import speaking, tr

LANGUAGE = "de"
OWN_TOOL = Path(__file__).parents[3] / "docs/examples/dice.py"
FILL_HISTORY = "fill the history"  # not a script, as so many real rounds would take minutes
_SIT_DOWN = "".join(f"press {seat};wait .1s;" for seat in range(1, 7))

_SETUP = "until <[PLAY] deal [Hold PLAY] menu>;"
_BEGIN = "press play;until <Ready? [PLAY] go>;press play;"
_MENU, _MAIN = "hold play 1s;", "until <TIE: metronome>;"
_PAUSED = "until <[PLAY] go on [TIE] more>;"
_PAUSE_MENU = f"press play;{_PAUSED}press tie;"
_OPTIONS = "until <TIE: options>;press tie;"
_ORDER = "until <[PLAY] done>;"
_ASKED, _HEAR = "until <Longest?>;", "until <Listen to card {}>;press 1;wait .3s;"
_ENDED = "until <[PLAY] again [TIE] new game>;wait 1s;"
_END = f"choose <End the game>;{_ENDED}press tie;{_SETUP}"


def _switch(row: str) -> str:
    return f"{_MENU}choose <Play>;choose <How to play>;choose <{row}>;hold play 1s;{_SETUP}"


def _drill(row: str, questions: int) -> str:
    """From the list of the drills, and back to it."""
    return (
        f"choose <{row}>;until <[PLAY] go>;press play;until 1/{questions};wait 2s;press 1 2 3;"
        "wait 1s;press play;until <[TIE] other>;wait .5s;press tie;"
    )


def _game(row: str, questions: int, cue: str) -> list[str]:
    """The same, with one question marked and the next prepared."""
    return [
        f"choose <{row}>;until <[PLAY] go>;press play;until <{cue}>;wait 1.5s;press 1 2 3 4 5;",
        f"until 2/{questions};press play;until <[TIE] other>;wait .5s;press tie;",
    ]


# Each visit starts and ends at the setup, with everyone seated. A text in <> is translated.
VISITS = {
    "real cards": [
        f"{_BEGIN}until <Who won?>;press 2;wait .3s;press undo;press 3;wait .3s;",
        f"{_ORDER}press tie;choose <Recount>;until <[PLAY] next>;press undo;{_ORDER}",
        "press tie;choose <Players>;until <Press a seat to join or leave>;press undo;",
        f"choose <End the game>;{_ORDER}wait 1s;press play;{_ENDED}press tie;{_SETUP}",
    ],
    "chant only": [
        f"{_switch('Chant only')}{_BEGIN}until <[TIE] if the best cards tie>;",
        f"{_PAUSE_MENU}{_END}{_switch('Real cards')}",
    ],
    "dealt": [
        f"{_switch('Cards on screen')}{_BEGIN}until <Who won?>;press play;",
        FILL_HISTORY,
        f"press play;until <Who won?>;press tie;wait .5s;hold 1 .7s;{_HEAR}",
        f"{_PAUSE_MENU}{_END}{_switch('Real cards')}",
    ],
    "a long game": [
        f"{_switch('Cards on screen')}{_BEGIN}",
        *[f"until <Who won?>;wait 1s;press tie;wait 1s;press play;{_PAUSED}press play;"]
        * UNDO_DEPTH,
        f"until <Who won?>;{_PAUSE_MENU}{_END}{_switch('Real cards')}",
    ],
    "all answer": [
        f"{_switch('All answer')}{_BEGIN}{_ASKED}press play;",
        FILL_HISTORY,
        f"press play;{_ASKED}press 1 2;wait 3s;{_PAUSE_MENU}choose <End the game>;{_ENDED}",
        f"press 1;press 1;wait .5s;press tie;{_SETUP}{_switch('Real cards')}",
    ],
    "metronome": [
        f"{_MENU}{_MAIN}press tie;until <[PLAY] start [] hold: options>;press play;hold play 1s;",
        "choose <Clicks>;until <Subdivide>;press undo;until <Training>;",
        f"press undo;press undo;{_MAIN}choose Dice;until Press to throw;press 1;",
        f"until Throw again;press undo;{_MAIN}press undo;",
    ],
    "tools": [
        f"{_MENU}choose <Practice>;{_OPTIONS}choose <Judge notes>;",
        "until <[TIE] add note [PLAY] done>;press play;press 1;",
        f"press play;until <PLAY: done>;press 1;{_HEAR}hold play 1s;{_SETUP}",
        f"{_MENU}choose <Settings>;choose <Hardware>;choose <Self-test>;",
        "until <Self-test. See all 4 sides?>;press undo;",
        f"choose <About>;until <Beat: timed by hardware>;hold play 1s;{_SETUP}hold tie 1s;",
        _OPTIONS + "choose <Judge by number>;until <No. {}>;press undo;",
        "until <Judge notes>;press undo;until <TIE: options>;press undo;",
    ],
    "drills": [
        f"hold tie 1s;{_drill('Keep the beat', 4)}",
        # No card of the largest deck is short enough.
        f"{_OPTIONS}choose <Step>;{'press 2;' * 3}press play;",
        "choose <Syllables>;press 2;press play;press undo;",
        _drill("Tap it", 6) + _drill("Which is longer?", 10),
        *_game("Echo", 8, "YOUR TURN"),
        *_game("Poison", 8, "ECHO?"),
        *_game("Which did you hear?", 6, "Press when lit"),
        f"{_OPTIONS}choose <Step>;press tie;press play;press undo;until <TIE: options>;press undo;",
    ],
    "lesson": [
        f"{_MENU}choose <Play>;choose <Lesson>;choose <New lesson>;",
        "until <This ends any game.>;hold tie 1s;",
        f"until <Press your seat to join>;{_SIT_DOWN}",
    ],
}

# A game's code stays while UNDO can bring it back, so the order of the visits matters.
ORDERS = [
    order.split(", ")
    for order in (
        "metronome, tools, drills, lesson, chant only, dealt, real cards, all answer, drills",
        "all answer, tools, drills, metronome, real cards, dealt, chant only, lesson",
        "drills, real cards, a long game, tools, lesson, metronome, chant only, all answer",
    )
]


def scripts(visits: list[str]) -> list[str]:
    listed = chain([_SIT_DOWN], *([*VISITS[name], _SETUP] for name in visits))
    with speaking(LANGUAGE):
        return [re.sub(r"<(.*?)>", _in_german, script) for script in listed]


def request_for(button: int) -> str:
    """What the box says when a save has hidden a press of that button."""
    with speaking(LANGUAGE):
        return tr("{}? Press again", tr("Seat {}", button) if button < TIE else name_of(button))


def _in_german(text: re.Match[str]) -> str:
    return tr(text[1]).partition(" {")[0].partition(" []")[0]  # up to anything that varies

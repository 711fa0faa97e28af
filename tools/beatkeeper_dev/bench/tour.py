"""A tour of every mode and tool, by six players at a box that speaks German."""

import random
import re
from itertools import chain

from beatkeeper_tools.common.language import speaking, tr

LANGUAGE = "de"
FILL_HISTORY = "fill the history"  # not a script, as so many real rounds would take minutes
_SIT_DOWN = "".join(f"press {seat};wait .1s;" for seat in range(1, 7))

_AT_THE_FIRST_SCREEN = "until <[PLAY] deal [Hold PLAY] menu>;"
_MENU, _PAUSE_MENU = "hold play 1s;", "until <[PLAY] go on [TIE] more>;press tie;"
_BEGIN = "press play;until <Ready? [PLAY] go>;press play;"
_ENDED = "until <[PLAY] again [TIE] new game>;wait 1s;"
_END = "choose <End the game>;" + _ENDED + "press tie;"


def _switch(row: str) -> str:
    return _MENU + "choose <Ways to play>;choose <" + row + ">;hold play 1s;" + _AT_THE_FIRST_SCREEN


def _drill(row: str, question: str) -> list[str]:
    script = "hold tie 1s;choose <" + row + ">;until <[PLAY] go>;press play;" + question
    return [script + "press play;until <[PLAY] go>;wait .5s;press tie;until <Tap it>;press undo;"]


# Each starts and ends on the first screen, with everyone seated. A text within < and > is translated.
_VISITS = {
    "real cards": [
        _BEGIN + "until <Who won? [SEAT] or [TIE]>;press 2;wait .3s;press undo;press 3;wait .3s;"
        "press play;until <Paused [PLAY] done [TIE] more>;press tie;"
        "choose <Recount>;until <[PLAY] next>;press undo;until <Paused [PLAY] done [TIE] more>;"
        "press tie;choose <Players>;until <Press a seat to join or leave>;press undo;" + _END
    ],
    "chant only": [
        _switch("Counting") + "press play;wait 1.5s;press play;until <[TIE] if the best cards tie>;"
        "press play;" + _PAUSE_MENU + _END + _AT_THE_FIRST_SCREEN + _switch("Counting")
    ],
    "dealt": [
        _switch("Box deals") + _BEGIN + "until <Who won?>;press play;",
        FILL_HISTORY,
        "press play;until <Who won?>;press tie;wait .5s;hold 1 .7s;until <Listen to card {}>;press 1;"
        "wait .3s;press play;" + _PAUSE_MENU + _END + _AT_THE_FIRST_SCREEN + _switch("Box deals"),
    ],
    "all answer": [
        _switch("All answer") + _BEGIN + "until <Longest? Press>;press play;",
        FILL_HISTORY,
        "press play;until <Longest? Press>;press 1 2;wait 3s;press play;" + _PAUSE_MENU
        + "choose <Judge notes>;wait 1s;press undo;choose <End the game>;" + _ENDED
        + "press 1;press 1;wait .5s;press 1;" + _BEGIN + "until <Longest? Press>;press play;"
        + _PAUSE_MENU + "choose <New game>;" + _AT_THE_FIRST_SCREEN + _switch("All answer"),
    ],
    "metronome": [
        _MENU + "until <TIE: metronome>;press tie;until <[PLAY] start [] hold: options>;press play;hold play 1s;"
        "until <Subdivide>;press undo;press undo;until <TIE: metronome>;press undo;"
    ],
    "tools": [
        _MENU + "choose <Judge notes>;until <[TIE] add note [PLAY] done>;press play;press 1;press play;"
        "until <PLAY: done>;press 1;until <Listen to card {}>;press 1;hold play 1s;"
        + _AT_THE_FIRST_SCREEN + _MENU
        + "choose <Self-test>;until <Self-test. See all 4 sides?>;press undo;"
        "choose <About>;until <Beat: timed by hardware>;press undo;"
        "choose <Judge by number>;until <No. {}>;press undo;until <TIE: metronome>;press undo;"
    ],
    "which is longer": _drill("Which is longer?", "wait 4s;press 1 2 3;wait 1s;"),
    "tap it": _drill("Tap it", "wait 2s;press 1 2 3;"),
    "keep the beat": _drill("Keep the beat", "wait 2s;press 1 2 3;"),
    "lesson": [
        _MENU + "choose <Lesson>;choose <New lesson>;until <This ends any game.>;hold tie 1s;"
        "until <Press your seat to join>;" + _SIT_DOWN
    ],
}  # fmt: skip


def scripts(order: int) -> list[str]:
    """Each `order` shuffles the visits in another way, and 0 leaves them as they are listed."""
    listed = [[*visit, _AT_THE_FIRST_SCREEN] for visit in _VISITS.values()]
    if order:
        random.Random(order).shuffle(listed)
    with speaking(LANGUAGE):
        return [re.sub(r"<(.*?)>", _in_german, each) for each in chain([_SIT_DOWN], *listed)]


def _in_german(text: re.Match[str]) -> str:
    return tr(text[1]).partition(" {")[0].partition(" []")[0]  # up to anything that varies

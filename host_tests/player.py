"""A person at the table: presses buttons, reads the screen and listens."""

import math
import re
from itertools import combinations

from beatkeeper_dev.scripts import follow
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.install.config_file import DeviceConfig
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.simulator import Simulator

WORD_HERTZ, REVEAL_HERTZ = 1175, 2350
PRACTICE_OPTIONS = ("Step", "Syllables", "Judge notes", "Judge by number")
BELOW = {
    ("Play",): ("Game", "How to play", "Time limit", "Deck", "Short games", "Lesson"),
    ("Speed",): ("Overall", "Tempo", "Pick-up", "Wait for winner", "Thinking", "To answer"),
    ("House rules",): ("Deck size", "Face down", "Short pile", "All at war", "Even piles"),
    ("Settings",): ("Language", "Volume", "Pitch", "Chant", "Ticking", "Hardware"),
    ("Settings", "Hardware"): ("Self-test", "Loud voice", "Display", "Flip", "About"),
}


def _raise(error):
    raise error


class Routines:
    """The same at the box and at the web page, each of which has `do` and `until`."""

    def start(self, players=2):
        seats = "".join(f"press {seat};" for seat in range(1, players + 1))
        return self.do(seats + "press play;press play")

    def ask(self):
        return self.until("Who won?")

    def choose(self, *rows):
        return self.do("".join(f"choose {row};" for row in rows))

    def menu(self, *rows):
        """The first row may be in any menu that the main one leads to."""
        if rows and rows[0] in PRACTICE_OPTIONS:
            return self.menu("Practice").do("press tie").choose(*rows)
        path = next((path for path, below in BELOW.items() if rows and rows[0] in below), ())
        return self.do("hold play 1s").choose(*path, *rows)

    def options(self, *rows):
        return self.do("press play;press tie").choose(*rows)


class Player(Routines):
    def __init__(
        self, files=None, panel=None, seed=0, locked=False, cards=(), boot=True, **settings
    ):
        self.files = files or MemoryFiles()
        texts = {key: settings.pop(key, "") for key in ("table", "teacher_code")}
        metre = settings.pop("metre", "")
        is_set_up = settings or locked or texts["table"]
        config = DeviceConfig(settings, locked=locked, **texts) if is_set_up else None
        for name, contents in data_files(
            config, [Card(notes, metre=metre) for notes in cards]
        ).items():
            self.files.write(name, contents)
        self.sim = Simulator(self.files, panel, seed)
        self.board = self.sim.board
        self.board.traceback = _raise  # the firmware would catch its own fault, and hide it
        self.shown = []  # (when, text) of every finished picture
        self.board.on_i2c = self._look
        if boot:
            self.sim.boot()

    def do(self, script):
        """Script lines, with semicolons between."""
        follow(self.sim, script)
        return self

    @property
    def screen(self):
        self.sim.finish_picture()
        return self.sim.text()

    @property
    def now_us(self):
        return self.board.now_us

    @property
    def counts(self):
        """As the screen shows them, in seat order."""
        body = self.screen.partition(" | ")[2]
        cells = re.findall(r"\[(\d)\] (\d+|out)|(\d) \[(\d+|out)\]", body)
        return [int((cell[1] or cell[3]).replace("out", "0")) for cell in cells]

    @property
    def cards(self):
        """Those that the box shows, by seat."""
        faces = re.findall(r"\[(\d)\] ([^[]+)", self.screen.split(" | ")[1])
        return {int(seat): face.rstrip(" ♠♥♦♣") for seat, face in faces}

    @property
    def clock(self):
        minutes, seconds = re.search(r"(\d+):(\d\d)", self.screen).groups()
        return int(minutes) * 60 + int(seconds)

    def until(self, *words, most_s=90):
        deadline_us = self.now_us + most_s * 1e6
        while not any(word in (self.screen or "") for word in words):
            assert self.now_us < deadline_us, f"no {words} in {self.screen!r}"
            self.sim.do(("wait", 50, []))
        return self

    def win(self, *seats):
        for seat in seats:
            self.ask().do(f"press {seat}")
        return self

    def tie(self, *seats):
        self.ask().do("press tie")
        if "WHO TIED?" in self.screen:
            self.do("".join(f"press {seat};" for seat in seats) + "press tie")
        return self

    def obey(self):
        """Presses PLAY after each page of an order. Returns those pages."""
        pages = []
        while re.search(r"\[PLAY\] (next|done)(?! heat)", self.do("wait 1.3s").screen):
            pages.append(self.screen)
            self.do("press play")
        assert pages, f"no order in {self.screen!r}"
        return " ".join(pages)

    def recount(self, *counts):
        """From the recount screen, to these counts."""
        for before, after in zip(self.counts, counts, strict=True):
            self.do(f"press {1 if after < before else 2};" * abs(after - before) + "press play")
        return self

    def sounds(self, since_us=0):
        """The first note of each sound; the notes within one follow without a gap."""
        tones = self.board.tones
        return [
            tone
            for before, tone in zip([None, *tones], tones, strict=False)
            if tone.start_us >= since_us and not (before and tone.start_us - before.end_us < 1000)
        ]

    def saw(self, words, since_us=0):
        return any(words in text for when, text in self.shown if when >= since_us)

    def _look(self):
        text = self.sim.text()
        if text and not (self.shown and self.shown[-1][1] == text):
            self.shown.append((self.now_us, text))


def furthest_off_grid(tones, per_minute):
    """In microseconds, from a grid through the first of the tones."""
    period = 60e6 / per_minute
    offsets = [tone.start_us - tones[0].start_us for tone in tones]
    return max(abs(offset - round(offset / period) * period) for offset in offsets)


def goes_clockwise(places):
    """`places` are each seat's (x, y), with y running down the page."""
    middle = [sum(axis) / len(places) for axis in zip(*places.values(), strict=True)]
    angles = {s: math.atan2(y - middle[1], x - middle[0]) for s, (x, y) in places.items()}
    turns = [(angles[seat] - angles[1]) % math.tau for seat in range(1, 7)]
    return turns == sorted(turns)


def lies_as_on_the_display(places):
    """No two of them are the other way round from their counts, across or down."""
    shown = counts_drawn_for(sorted(places))
    return not any(
        (places[a][axis] - places[b][axis]) * (shown[a][axis] - shown[b][axis]) < -1
        for a, b in combinations(places, 2)
        for axis in (0, 1)
    )


def counts_drawn_for(seats):
    """Where the display has each seat's number, as they are asked who won."""
    player = Player().do("".join(f"press {seat};" for seat in seats) + "press play;press play")
    marks = player.ask().sim.marks()
    return {int(glyph.character): (x, y) for x, y, glyph, dark in marks if dark}

"""A six-player game on the emulated Pico, followed by ear."""

import math
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import NamedTuple

from beatkeeper import sounds
from beatkeeper.hardware.board import FOLDER
from beatkeeper.hardware.buttons import TIE
from beatkeeper.play.match import UNDO_DEPTH
from beatkeeper.rules.games import MAX_CARDS, SEATS
from beatkeeper.rules.grouping import flags_of, notes_in
from beatkeeper.rules.values import MAX_NOTES, NOTE_LETTERS
from beatkeeper.setting_table import Declared
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.install.config_file import read_config
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.sim.rig import TAP_MS

from ..budgets import SMALLEST_HEAP_BYTES
from ..emulator import filesystem
from ..emulator.pico import ERASE_MS, MISS_CYCLES, Burst, EmulatedPico
from ..scripts import follow

_BASE_HERTZ = sounds.base_hertz(Declared.pitch)
SIXTEENTHS = "s s s s s s s s q q"
TIMED_ANSWERS = 3  # in each round, when all answer
_BALLAST = f"""import gc
ballast = bytearray(gc.mem_free() + gc.mem_alloc() - {SMALLEST_HEAP_BYTES})"""
_STAMP = "1a2b3c4d"  # `flash` draws one by chance, and a run should repeat
_GOLDEN_STEP = 0.6180339887
_ROUNDS_PER_WAR = 7  # so that every seat wins wars in turn, and none goes out
GLANCE_MS = 100  # a quicker call would replace the last word before it could be timed


class Load(NamedTuple):
    tempo: int
    pickup_beats: int = Declared.pickup_beats
    dealt: bool = False
    own_deck: bool = False
    miss_cycles: int = MISS_CYCLES
    erase_ms: int = ERASE_MS
    all_answer: bool = False
    tapping: str = ""  # the one card of a deck for Echo
    language: str = "en"

    def toml(self) -> str:
        """With the largest deck, so that the game lasts and its saves are at their longest."""
        return (
            f"tempo = {self.tempo}\npickup_beats = {self.pickup_beats}\n"
            f'device_deals = {self.dealt}\ntime_limit = "none"\ndeck_size = 208\n'
            f"all_answer = {self.all_answer}\n"
            f"part_1 = {'echo' if self.tapping else 'auto'}\n"
            f"language = {self.language}\n"
        )


def largest_deck() -> str:
    """208 different cards of twelve notes, with a beam and a tie, and every note that there is."""
    marks = product(NOTE_LETTERS, ("", ".", ".."), ("", "r", "3", "r3"))
    notes, chance = ["".join(note) for note in marks], random.Random(0)
    flagged = [note for note in notes if flags_of(notes_in(note)[0])]

    def card() -> str:
        beam = "[{} {} {}~ {}]".format(*chance.choices(flagged, k=4))
        return " ".join([beam, *chance.choices(notes, k=MAX_NOTES - 4)])

    return "notes,copies\n" + "".join(f"{card()},1\n" for _ in range(MAX_CARDS))


def spread(count: int) -> float:
    """A phase of the beat. Any run of them covers it evenly."""
    return count * _GOLDEN_STEP % 1


def sounds_like(burst: Burst, sound: sounds.Sound) -> bool:
    """For sounds of one note."""
    return math.isclose(burst.hertz, _BASE_HERTZ * sound.notes[0][0] / 100, rel_tol=0.004)


def tap(pico: EmulatedPico, button: int, at_us: float) -> None:
    pico.touch(button, True, at_us)
    pico.touch(button, False, at_us + TAP_MS * 1000)


@contextmanager
def configured(flash: bytes, load: Load) -> Iterator[EmulatedPico]:
    with tempfile.TemporaryDirectory() as scratch:
        config = Path(scratch, "config.toml")
        config.write_text(load.toml(), encoding="utf-8")
        deck = [Card(row.partition(",")[0]) for row in largest_deck().splitlines()[1:]]
        if load.tapping:
            deck = [Card(load.tapping)] * len(SEATS)
        own_deck = deck if load.own_deck or load.tapping else None
        data = data_files(read_config(config), own_deck, _STAMP)
    files = {f"{FOLDER}/{name}": contents for name, contents in data.items()}
    files["boot.py"] = _BALLAST.encode()
    with EmulatedPico(filesystem.with_files(flash, files)) as pico:
        pico.miss_cycles, pico.erase_ms = load.miss_cycles, load.erase_ms
        pico.do(("power-cycle", 0, []))
        yield pico


class Table:
    def __init__(self, pico: EmulatedPico, load: Load) -> None:
        self.pico = pico
        self.beat_us = 60e6 / load.tempo
        self.presses_us: list[float] = []  # those that scored
        self.winners: list[int] = []
        self._load = load
        self._rounds = 0
        self._random = random.Random(load.tempo)

    def script(self, text: str) -> None:
        follow(self.pico, text)

    def start(self) -> None:
        self.script("".join(f"press {seat};" for seat in SEATS) + "press play;wait 2s;press play")

    def start_drill(self) -> None:
        self.script(
            "wait 1s;" + "".join(f"press {seat};wait .3s;" for seat in SEATS) + "press play"
        )

    def play_round(self) -> None:
        self._rounds += 1
        if self._load.all_answer:
            self._answer()
            return
        # When the device deals it fights its own wars, and TIE is the one call that always counts.
        seat = TIE if self._load.dealt else SEATS[self._rounds % len(SEATS)]
        reveal_us = self._await_reveal()
        if not self._load.dealt and self._rounds % _ROUNDS_PER_WAR == 0:
            self.pico.run(GLANCE_MS)
            for button in (TIE, seat, seat % len(SEATS) + 1, TIE):
                self.pico.do(("press", TAP_MS, [button]))
            reveal_us = self._await_reveal()
        at_us = reveal_us + 30_000 + spread(self._rounds) * self.beat_us
        tap(self.pico, seat, at_us)
        self.presses_us.append(at_us)
        self.winners.append(seat)
        # A stray hand in the next chant, bouncing across the very start of its second word.
        beats = (at_us + 20_000 - reveal_us) // self.beat_us + self._load.pickup_beats + 2
        tap(self.pico, seat, reveal_us + beats * self.beat_us - self._random.uniform(0, 2000))
        self.pico.run((at_us - self.pico.now_us) / 1000 + 150)

    def fill_history(self) -> None:
        """For a paused game that the box deals. It skips the chants, which would take minutes."""
        self.ask("import gc; f = supervisor.app.flow; 0")
        self.ask(f"any(f.device.table.game.call([1]) or gc.collect() for _ in range({UNDO_DEPTH}))")
        self.ask("f.home(); 0")

    def live_heap(self) -> int:
        return int(self.ask("import gc; gc.collect(); gc.mem_alloc() - len(ballast)"))

    def ask(self, line: str) -> str:
        """Stops the firmware to ask, so it spoils any timing that is being measured."""
        self.pico.interrupt()
        answer = self.pico.type(line + "\r", "\n>>> ")
        self.pico.type("supervisor.run()\r")
        return answer.splitlines()[-2]

    def _answer(self) -> None:
        """Everyone presses: three who are timed, two beats apart, and then the rest at once."""
        reveal_us = self._await_reveal()
        for place, seat in enumerate(self._random.sample(SEATS, len(SEATS))):
            beats = 2 * place + spread(len(self.presses_us)) if place < TIMED_ANSWERS else 7
            at_us = reveal_us + 30_000 + beats * self.beat_us
            tap(self.pico, seat, at_us)
            if place < TIMED_ANSWERS:
                self.presses_us.append(at_us)
        self.pico.run(8 * self.beat_us / 1000)

    def _await_reveal(self) -> float:
        bursts, heard = self.pico.bursts, len(self.pico.bursts)
        self.pico.run_until(
            lambda: bursts[heard:] and sounds_like(bursts[-1], sounds.REVEAL), 20, most_s=100
        )
        return bursts[-1].start_us

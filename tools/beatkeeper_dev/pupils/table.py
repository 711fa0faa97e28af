"""Simulated pupils round a simulated box."""

import random
import re
from collections.abc import Sequence
from itertools import count

from beatkeeper_tools.results.ledger import Ledger
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.simulator import Simulator

from ..scripts import follow
from . import ears
from .minds import ANSWERS, Note, Pupil, bars_in, notes_in, onsets_of

DRILLS = ("Which is longer?", "Tap it", "Keep the beat")
GAMES = ("Echo", "Poison", "Which did you hear?")
_DOWN_MS, _UP_MS = 70, 50  # the least that a finger takes
_GLANCE_MS, _READY_MS = 250, 200
_MARKED = r"\d ✓ \||POISON!"
_PATIENCE_US = 20 * 60_000_000


class PupilsTable:
    def __init__(self, simulator: Simulator, pupils: Sequence[Pupil], seed: int) -> None:
        self._simulator, self._board = simulator, simulator.board
        self._pupils = dict(enumerate(pupils, 1))
        self._chance = random.Random(seed)
        self._free_ms = dict.fromkeys(self._pupils, 0.0)
        self._end_us = 0
        self.shown: list[str] = []  # each question, as it was first shown
        self.verdicts: list[str] = []
        self.heard: list[list[Note]] = []  # each rhythm that was to be known by ear

    def open(self, drill: str) -> None:
        """From the first screen, with nobody seated."""
        seats = "".join(f"press {seat};" for seat in self._pupils)
        self.do(f"{seats}hold tie 1s;choose {drill}")

    def new_lesson(self) -> None:
        self.do("hold play 1s;choose Play;choose Lesson;choose New lesson;hold tie 1s")

    def do(self, script: str) -> None:
        follow(self._simulator, script)

    def play_a_set(self) -> dict[int, int | None]:
        """Each seat's score, as the screen gives it. None stands for "no answer"."""
        self.do("wait 1s")
        is_a_game = self._screen().startswith(GAMES)
        self.do("press play")
        self._end_us = self._board.now_us + _PATIENCE_US
        while not re.search(r"Scores|★", screen := self._screen()):
            if "Nobody pressed" in screen:
                raise RuntimeError(f"the drill does not go on: {screen}")
            if "Look first" in screen:
                (self._match if is_a_game else self._choose)(screen)
            elif "LISTEN" in screen:
                self._echo(screen)
            elif screen.startswith("READ"):
                self._tap_it(screen)
            elif "with the click" in screen and "TAP" in screen:
                self._keep_the_beat()
            else:
                self._wait(_GLANCE_MS)
        if alone := re.search(r"\| ★+ (\d+)/", screen):
            return {1: int(alone[1])}
        cells = re.findall(r"(\d)\]? \[?(?:(?:★+ )?(\d+)(?: of |/)\d+|no answer)", screen)
        return {int(seat): int(score) if score else None for seat, score in cells}

    def results(self, one_class: Sequence[int] = ()) -> list[dict[str, object]]:
        self.do("wait 1s")
        files = self._board.files
        copy = MemoryFiles({name: files.read(name, 1 << 20) for name in files.names()})
        return Ledger(copy).rows(one_class)

    def _choose(self, screen: str) -> None:
        self.shown.append(screen)
        cards = re.findall(r"\[[AB]\] ([^[]+)", screen)
        first, second = map(notes_in, cards)
        wanted = {s: pupil.choose(first, second, self._chance) for s, pupil in self._minded()}
        self._press_when_lit(wanted, ANSWERS)

    def _match(self, screen: str) -> None:
        self.shown.append(screen)
        cells = re.findall(r"\[([ABC])\] ([^[]+)", screen)
        written = {name: bars_in(shown)[0] for name, shown in cells}
        self._await("Listen")
        last_ms, beat_ms = self._find_the_beat()
        beats = round(sum(note.beats for note in written["A"]))
        heard = self._hear(last_ms + beat_ms, beat_ms, beats)
        wanted = {s: pupil.match(heard, written, self._chance) for s, pupil in self._minded()}
        self._press_when_lit(wanted, "".join(written))

    def _press_when_lit(self, wanted: dict[int, str], names: str) -> None:
        while "Right: " not in (screen := self._screen()) and not _is_at_rest(screen):
            lit = [name for name in names if f"[{name}]" not in screen]
            for seat in [seat for seat in wanted if wanted[seat] in lit]:
                self._press(seat, self._now_ms + self._chance.uniform(250, 1200))
                del wanted[seat]
            self._wait(_GLANCE_MS)
        self.verdicts.append(screen)

    def _echo(self, screen: str) -> None:
        """Each order comes a beat ahead. The poison is the rhythm that is on the screen."""
        self.shown.append(screen)
        last_ms, beat_ms = self._find_the_beat()
        self._await("YOUR TURN|ECHO")
        beats = round((self._now_ms - _GLANCE_MS / 2 - last_ms) / beat_ms)
        heard = self._hear(last_ms + beat_ms, beat_ms, beats)
        poison = onsets_of(bars_in(screen)[0]) if "Never" in screen else None
        for seat, pupil in self._minded():
            if not (poison and pupil.holds_still(poison == onsets_of(heard), self._chance)):
                for beat in pupil.echo(heard, self._chance):
                    at_ms = last_ms + (1 + beats + beat) * beat_ms
                    self._press(seat, at_ms + pupil.error_ms(self._chance))
        self._await_verdict(_MARKED)

    def _find_the_beat(self) -> tuple[float, float]:
        self._wait(_DOWN_MS)  # for a click that is still sounding
        return ears.beat_in(self._board.tones)

    def _hear(self, start_ms: float, beat_ms: float, beats: int) -> list[Note]:
        """Until just before the bar line, by when the last note has begun."""
        self._wait(start_ms + beats * beat_ms - min(_READY_MS, beat_ms / 5) - self._now_ms)
        self.heard.append(ears.rhythm_in(self._board.tones, start_ms, beat_ms, beats))
        return self.heard[-1]

    def _tap_it(self, screen: str) -> None:
        self.shown.append(screen)
        notes, count_in = bars_in(screen.partition(" | ")[2])
        first_ms, beat_ms = self._hear_two_clicks()
        for seat, pupil in self._minded():
            for beat in pupil.tap(notes, self._chance):
                at_ms = first_ms + (count_in + beat) * beat_ms
                self._press(seat, at_ms + pupil.error_ms(self._chance))
        self._await_verdict("Listen")

    def _keep_the_beat(self) -> None:
        first_ms, beat_ms = self._hear_two_clicks()
        due_ms = {seat: first_ms + 2 * beat_ms for seat, _ in self._minded()}
        for beat in count(3):
            screen = self._screen()
            if "TAP" not in screen and "GO ON" not in screen:
                break
            for seat, pupil in self._minded():
                due_ms[seat] += beat_ms / pupil.pace if beat >= 12 else beat_ms  # after three bars
                anywhen_ms = self._chance.uniform(-beat_ms, beat_ms) / 2 if pupil.guesses else 0
                self._press(seat, due_ms[seat] + anywhen_ms + pupil.error_ms(self._chance))
            self._wait(first_ms + (beat - 2) * beat_ms - self._now_ms)
        self._await_verdict("Closest")

    def _hear_two_clicks(self) -> tuple[float, float]:
        """When the first was, and the time between them."""
        tones, heard = self._board.tones, len(self._board.tones)
        while len(tones) < heard + 2:
            self._wait(100)
        first, second = tones[heard : heard + 2]
        return first.start_us / 1000, (second.start_us - first.start_us) / 1000

    def _await_verdict(self, pattern: str) -> None:
        self.verdicts.append(self._await(pattern))

    def _await(self, pattern: str) -> str:
        while not re.search(pattern, screen := self._screen()) and not _is_at_rest(screen):
            self._wait(_GLANCE_MS)
        return screen

    def _minded(self) -> list[tuple[int, Pupil]]:
        return [(s, p) for s, p in self._pupils.items() if not (p.absent or p.mashes_ms)]

    def _press(self, seat: int, at_ms: float) -> None:
        at_ms = max(at_ms, self._free_ms[seat], self._now_ms)
        self._free_ms[seat] = at_ms + _DOWN_MS + _UP_MS
        after_ms = round(at_ms - self._now_ms)
        self._simulator.touch(seat, True, after_ms)
        self._simulator.touch(seat, False, after_ms + _DOWN_MS)

    def _wait(self, millis: float) -> None:
        if self._board.now_us > self._end_us:
            raise RuntimeError(f"the drill does not go on: {self._screen()}")
        end_ms = self._now_ms + max(1, millis)
        for seat, pupil in self._pupils.items():
            while pupil.mashes_ms and self._free_ms[seat] < end_ms:
                last_ms = max(self._free_ms[seat] - _DOWN_MS - _UP_MS, self._now_ms - _GLANCE_MS)
                self._press(seat, last_ms + self._chance.uniform(*pupil.mashes_ms))
        self._simulator.run_until(round(end_ms * 1000))

    def _screen(self) -> str:
        self._simulator.finish_picture()
        return self._simulator.text() or ""

    @property
    def _now_ms(self) -> float:
        return self._board.now_us / 1000


def _is_at_rest(screen: str) -> bool:
    return "[PLAY]" in screen or "Nobody pressed" in screen

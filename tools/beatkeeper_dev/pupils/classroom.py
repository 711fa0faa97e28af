"""A simulated class of 24, from the desk to four boxes, and back to the words of the report."""

import html
import json
import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from beatkeeper.setting_table import BY_KEY
from beatkeeper_tools.desk.in_page.desk import Desk
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.simulator import Simulator

from .minds import Pupil
from .table import DRILLS, GAMES, PupilsTable

TABLES, SEATS = 4, 6
NAMES = [f"Pupil{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
WHOLE_LESSON = (DRILLS[0], *DRILLS)  # a set of each, as docs/teachers.md plans it


class Classroom:
    def __init__(self, seed: int) -> None:
        self._desk, self._seed, self._today = Desk(), seed, date(2027, 1, 11)
        self._boxes = [MemoryFiles() for _ in range(TABLES)]
        rows = {f"cell-{row}-0": name for row, name in enumerate(NAMES)}
        rows |= {f"pupil-{row}": "on" for row in range(len(NAMES))}
        self._act("new_class.add", name="5B", tables=TABLES, **rows, **{"use-0": "name"})

    def teach(
        self,
        pupils: Sequence[Pupil],
        level: int,
        sets: Sequence[str] = WHOLE_LESSON,
        tables: int = TABLES,
    ) -> "Classroom":
        """A week on, at the first few `tables`. The pupils are in the order of NAMES."""
        return self._teach(pupils, f"level-{level}", sets, tables)

    def teach_a_step(self, pupils: Sequence[Pupil], step: int) -> "Classroom":
        """The drills of one of the unit's lessons."""
        return self._teach(pupils, f"step-{step}", (*GAMES, DRILLS[1], DRILLS[1]), TABLES)

    def _teach(
        self, pupils: Sequence[Pupil], deck: str, sets: Sequence[str], tables: int
    ) -> "Classroom":
        self._today += timedelta(weeks=1)
        self._act("lesson.change", deck=deck, lock="off", part_1="auto")
        for table, files in enumerate(self._boxes[:tables], 1):
            self._visit(files, "hand_out.for_a_box", table=table)
            self._play(files, pupils[(table - 1) * SEATS : table * SEATS], sets)
            asked = self._visit(files, "collect.from_a_box")["html"]["collected"]
            results = html.unescape(re.findall('name="results" value="(.*?)"', asked)[0])
            whose = {"class": "5B", "table": table, "date": str(self._today)}
            self._act("questions.place", results=results, **whose)
        return self

    def advice(self) -> list[str]:
        """Each line of "What to teach next"."""
        lines = re.findall("<li>(.*?)</li>", self._act("reports.show")["html"]["findings"], re.S)
        return [" ".join(html.unescape(re.sub("<.*?>", "", line)).split()) for line in lines]

    def named(self, words: str) -> set[str]:
        """In the lines of the advice that match."""
        lines = [line for line in self.advice() if re.search(words, line)]
        return {name for name in NAMES if any(name in line for line in lines)}

    def _play(self, files: MemoryFiles, pupils: Sequence[Pupil], sets: Sequence[str]) -> None:
        self._seed = self._seed * 31 + 1_000_003
        simulator = Simulator(files, seed=self._seed % (1 << 48))
        simulator.boot()
        table = PupilsTable(simulator, pupils, self._seed)
        table.open(sets[0])
        for last, drill in zip((sets[0], *sets), sets, strict=False):
            if drill != last:
                table.do(f"wait 1s;press tie;choose {drill}")
            table.play_a_set()
        table.do("wait 1s")

    def _visit(self, files: MemoryFiles, action: str, **fields: object) -> Any:
        box = {"files": {name: raw.hex() for name, raw in files.contents.items()}}
        reply = self._act(action, box=box | {"settings": list(BY_KEY)}, **fields)
        files.contents |= {name: bytes.fromhex(raw) for name, raw in reply["for_the_box"].items()}
        return reply

    def _act(self, action: str, **fields: object) -> Any:
        return json.loads(self._desk.act(action, json.dumps(fields | {"today": str(self._today)})))

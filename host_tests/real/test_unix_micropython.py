"""The compiled firmware on real MicroPython gives the same screens, sounds and counts."""

import json
import os
import shutil
import subprocess
from itertools import cycle
from pathlib import Path

import mpy_cross
import pytest

import beatkeeper_tools
import parity_trace
from beatkeeper.rules.games import GAME_NAMES
from beatkeeper.words import LANGUAGES
from beatkeeper_dev import budgets, scenes
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.install import build
from beatkeeper_tools.install.config_file import DeviceConfig
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.sim.bots import Bots
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.script import parse_script
from beatkeeper_tools.sim.simulator import Simulator

HEAP = f"{budgets.UNIX_HEAP_KB}k"
BOOT = ("wait", 300, [])


@pytest.fixture(scope="module")
def program(lacking):
    return shutil.which(os.environ.get("MICROPYTHON", "micropython")) or lacking(
        "needs unix MicroPython on PATH: conda install -c conda-forge micropython"
    )


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    library = tmp_path_factory.mktemp("library")
    for name, contents in build.board_files().items():
        (library / name).parent.mkdir(parents=True, exist_ok=True)
        (library / name).write_bytes(contents)
    sim = library / "beatkeeper_tools" / "sim"
    sim.mkdir(parents=True)
    for name in ("board", "memory", "panel", "rig"):
        source = Path(beatkeeper_tools.__file__).with_name("sim") / f"{name}.py"
        assert mpy_cross.run("-o", sim / f"{name}.mpy", source).wait() == 0
    return library


@pytest.fixture
def micropython(program, library):
    def compare(files, actions):
        lines = [json.dumps({name: raw.hex() for name, raw in files.items()})]
        lines += map(json.dumps, actions)
        (library / "script").write_text("\n".join(lines))
        result = subprocess.run(
            [program, "-X", f"heapsize={HEAP}", parity_trace.__file__, library / "script"],
            env={"MICROPYPATH": str(library)},
            capture_output=True,
            text=True,
            check=False,
        )
        expected = []
        parity_trace.trace(iter(lines), Simulator, expected.append)
        assert (result.returncode, result.stderr) == (0, ""), result.stdout[-500:]  # its traceback
        for theirs, ours in zip(result.stdout.splitlines(), expected, strict=True):
            assert json.loads(theirs) == json.loads(ours)
        assert json.loads(expected[-1])[0] == ""

    return compare


@pytest.mark.sampled(5)
@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_game(micropython, game, players):
    files = data_files(DeviceConfig({"tempo": 240, "time_limit": 2}), None)
    simulator, actions = Simulator(MemoryFiles(files)), []
    for action in Bots(simulator, game, players, seed=3).play():
        simulator.do(action)
        actions.append(action)
    assert simulator.report()["wars"]
    micropython(files, [*actions, ("power-cycle", 0, [])])


@pytest.mark.slow
@pytest.mark.parametrize("scene", scenes.SCENES, ids=lambda scene: scene.name)
def test_every_screen_and_a_power_cut_on_it(micropython, scene):
    files = data_files(DeviceConfig(scene.settings or {}), [Card(notes) for notes in scene.deck])
    cut = parse_script("wait 1s\npower-cycle\npress play\nwait 3s")
    micropython(files, [BOOT, *scenes.rehearsed(scene.name)[1], *cut])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scene", "language"),
    list(zip(scenes.SCENES[::4], cycle(LANGUAGES[1:]), strict=False)),
    ids=lambda each: getattr(each, "name", each),
)
def test_screens_in_the_other_languages(micropython, scene, language):
    config = DeviceConfig((scene.settings or {}) | {"language": language})
    files = data_files(config, [Card(notes) for notes in scene.deck])
    micropython(files, [BOOT, *scenes.rehearsed(scene.name)[1]])

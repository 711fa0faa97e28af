"""Each command that the docs or the help show is run, in a folder with the files that it names."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from beatkeeper_dev.emulator import parts
from beatkeeper_tools.cli.arguments import build_parser
from beatkeeper_tools.install.backup_file import write_backup
from spreadsheets import xlsx

ROOT = Path(__file__).parents[2]
IN_A_BLOCK = re.compile(r"^ *(?:\$ |# |\.venv\\Scripts\\)?((?:beatkeeper|make) [a-z-].*)$", re.M)
IN_A_SENTENCE = re.compile(r"`((?:beatkeeper|make) [a-z-][^`]*)`")


class ReachedTheBoardError(Exception):
    """Never a real one, which may be plugged in. `make test-pico` takes it from there."""


def shown():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    prose = [path.read_text("utf-8") for path in pages]
    blocks = [block for page in prose for block in re.findall(r"```.*?```", page, re.DOTALL)]
    blocks += [path.read_text("utf-8") for path in ROOT.glob("docs/examples/*")]
    commands = build_parser()._subparsers._group_actions[0].choices
    blocks += [command.epilog for command in commands.values()]
    lines = [line for block in blocks for line in IN_A_BLOCK.findall(block)]
    named = {line for page in prose for line in IN_A_SENTENCE.findall(page)}
    # A sentence that has only a command's name speaks of it, and does not show how to run it.
    lines += [f"{line} --help" if re.fullmatch(r"beatkeeper \w+", line) else line for line in named]
    return sorted({tuple(shlex.split(line, comments=True)) for line in lines})


def with_its_marks(line):
    needs = {"web": pytest.mark.web, "uf2": pytest.mark.pico}
    marks = [] if "--help" in line else [needs.get(line[1], pytest.mark.slow)]
    marks += [pytest.mark.sweep] if line[1] == "odds" and "--seed" in line else []  # published runs
    return pytest.param(line, marks=marks, id=" ".join(line))


NEED_A_BOARD = ("flash", "backup", "restore", "doctor", "results")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    def connect(port):
        raise ReachedTheBoardError

    shutil.copytree(ROOT / "docs/examples", tmp_path, dirs_exist_ok=True)
    for name in ("examples", "wokwi"):
        shutil.copytree(ROOT / "docs" / name, tmp_path / "docs" / name)
    shutil.copy(ROOT / "host_tests/fixtures/desk2/export.json", tmp_path / "term.json")
    xlsx(tmp_path / "mine.xlsx", Deck=[("Rhythm", "Copies"), ("q", 4), ("h", 4)])
    monkeypatch.chdir(tmp_path)
    for name in NEED_A_BOARD:
        monkeypatch.setattr(f"beatkeeper_tools.commands.{name}.connect", connect)
    monkeypatch.setattr("beatkeeper_tools.sim.folder.default_folder", lambda: tmp_path)
    monkeypatch.setattr("beatkeeper_tools.commands.web.cache", lambda: tmp_path)
    monkeypatch.setattr("beatkeeper_tools.sim.window.has_display", lambda: False)
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    return tmp_path


def test_the_search_finds_them():
    assert {("make", "sim"), ("beatkeeper", "judge", "q. e", "h")} <= set(shown())


@pytest.mark.parametrize("line", [with_its_marks(line) for line in shown()])
def test_it_runs(line, folder, command, device):
    if line[0] == "make":  # its tests and benchmarks are not run from inside a test
        alone = {"PATH": os.environ["PATH"]}  # or it takes on the ARGS of `make test`
        recipe = subprocess.check_output([*line, "--dry-run"], cwd=ROOT, text=True, env=alone)
        assert ".venv/bin/" in recipe or line[1] == "help"
        line = shlex.split("".join(re.findall(r"^\.venv/bin/(beatkeeper .*)", recipe, re.M)))
        if not line:
            return
    if "saved" in line:
        (folder / "saved").mkdir()
        (folder / "saved/game").write_bytes(device().start().do("wait 1s").files.contents["game"])
    elif "--data" in line or line[1] == "restore":
        player = device().do("press 1;hold tie 1s;choose Which is longer?;press play")
        player.do("until A [;wait .3s;press 1;until 2/10")
        for name, raw in player.files.contents.items():
            (folder / name).write_bytes(raw)
        write_backup(folder / "table3.zip", player.files.contents)
    if line[1] == "uf2" and "--help" not in line:
        try:
            shutil.copy(parts.image(), "RPI_PICO.uf2")
        except parts.MissingImageError as error:
            pytest.skip(str(error))
    needs_a_board = line[1] in NEED_A_BOARD
    if needs_a_board and not {"--help", "--data", "--desk"} & set(line):
        with pytest.raises(ReachedTheBoardError):
            command(*line[1:])
        return
    status, said, errors = command(*line[1:])
    assert (status, errors) == (0, "")
    assert said
    written = [word for word in line if re.search(r"\.(pdf|html|gif|wav|uf2)$", word)]
    assert all(Path(name).stat().st_size for name in written)

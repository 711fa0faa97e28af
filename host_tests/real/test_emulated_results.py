"""A school year of results on the emulated Pico."""

import csv

import pytest

from beatkeeper.hardware.board import FOLDER
from beatkeeper_dev import budgets
from beatkeeper_dev.bench.table import Load, Table, configured
from beatkeeper_dev.emulator import filesystem
from beatkeeper_dev.scripts import follow
from beatkeeper_tools.install.backup_file import write_backup
from emulated import beatkeeper
from school_year import school_year

pytestmark = [pytest.mark.pico, pytest.mark.sweep]

FREE = "__import__('gc').collect() or __import__('gc').mem_free()"


def test_a_full_box_is_upgraded_fetched_and_restored(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    year, load = school_year(), Load(80)
    files = {f"{FOLDER}/{name}": raw for name, raw in year.items()}
    with configured(filesystem.with_files(installed, files), load) as pico:
        follow(pico, "wait 1s;press 1;hold tie 1s;choose Tap it;until [PLAY] go;wait 2s;press play")
        follow(pico, "until Full. Fetch the results")
        assert beatkeeper(pico, "flash").returncode == 0
        assert beatkeeper(pico, "results", "--csv", tmp_path / "year.csv").returncode == 0
        follow(pico, "until [PLAY] go;wait 2s;press play;until 1/6")
        assert int(Table(pico, load).ask(FREE)) >= budgets.LEAST_FREE_BYTES
        names = filesystem.mounted(pico.flash_contents()).listdir(FOLDER)
        assert ("volume1" in names, "volume22" in names) == (False, True)
        write_backup(tmp_path / "year.zip", year)
        assert beatkeeper(pico, "restore", tmp_path / "year.zip").returncode == 0
        restored = filesystem.mounted(pico.flash_contents())
        assert restored.open(f"{FOLDER}/volume1", "rb").read() == year["volume1"]
    with (tmp_path / "year.csv").open(encoding="utf-8-sig") as file:
        numbers = {int(row["game_number"]) for row in csv.DictReader(file)}
    assert numbers == set(range(1, max(numbers) + 1)) > set(range(1, 2001))

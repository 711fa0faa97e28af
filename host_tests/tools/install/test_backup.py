"""A backup as the commands that need no box take it, and what they refuse."""

import contextlib
import io
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.install.backup_file import read_backup, write_backup

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASED = sorted(path.parent for path in FIXTURES.glob("v*/*/expected.json"))


@pytest.fixture
def box(device):
    player = device(all_answer=True, table="5B", cards=["q", "h"] * 9).start()
    return player.until("Longest?").do("press 1;wait 9s;press play;wait 2s")


@pytest.fixture
def backup(box, tmp_path):
    write_backup(tmp_path / "box.zip", box.files.contents)
    return tmp_path / "box.zip"


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members):
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in members.items():
            archive.writestr(name, contents)
    return raw.getvalue()


def test_it_is_an_ordinary_zip_of_the_boxs_own_files(box, backup):
    members = members_of(backup)
    assert json.loads(members.pop("backup.json"))["format"] == 1
    assert members == box.files.contents
    assert {"settings", "config", "deck", "game", "results6"} <= members.keys()


@pytest.mark.parametrize("folder", RELEASED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_it_carries_what_any_release_saved(folder, tmp_path):
    files = {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".json"}
    write_backup(tmp_path / "box.zip", files)
    assert read_backup(tmp_path / "box.zip") == files


def test_run_and_results_read_it_and_leave_it_alone(box, backup, command, refusal, file):
    before = backup.read_bytes()
    status, output, _ = command("run", file("until Paused"), "--data", backup, "--json")
    assert (status, json.loads(output)) == (0, box.sim.report())
    assert command("results", "--data", backup)[1].startswith("5B, game 1, custom")
    assert "also an input" in refusal("results", "--data", backup, "--csv", backup)
    assert "also an input" in refusal("run", file("wait 1s"), "--data", backup, "--png", backup)
    assert backup.read_bytes() == before


def test_it_may_be_unzipped_and_zipped_again_as_a_mac_does(box, backup, file):
    members = {f"box 2/{name}": raw for name, raw in members_of(backup).items()}
    litter = {"box 2/": b"", "box 2/.DS_Store": b"x", "__MACOSX/box 2/._backup.json": b"x"}
    assert read_backup(file(zipped(members | litter), "BOX.ZIP")) == box.files.contents


def test_a_file_that_was_damaged_on_the_box_does_not_lock_up_the_rest(box, tmp_path):
    files = box.files.contents | {"game": b"rubbish", "settings.kept1": b"beatkeeper 99 0\n{}"}
    write_backup(tmp_path / "box.zip", files)
    assert read_backup(tmp_path / "box.zip") == files


def with_list(members, **changes):
    listed = json.loads(members["backup.json"]) | changes
    return zipped(members | {"backup.json": json.dumps(listed)})


def written(files, tmp_path):
    write_backup(tmp_path / "new.zip", files)
    return (tmp_path / "new.zip").read_bytes()


REFUSED = {
    "is not a backup": lambda members, _: b"",
    "is not a backup.": lambda members, _: zipped({"word/document.xml": "hello"}),
    "holds several backups": lambda members, _: zipped(members | {"old/backup.json": "{}"}),
    "is damaged": lambda members, _: zipped(members)[:-40],
    "is damaged ": lambda members, _: zipped(members | {"game": members["game"][:-1]}),
    "is damaged or": lambda members, _: zipped({n: members[n] for n in members.keys() - {"deck"}}),
    "is damaged or ": lambda members, _: with_list(members, files=7),
    "is damaged or cut": lambda members, _: with_list(members, files={}),
    "is from a newer": lambda members, _: with_list(members, format=2),
    "is from a newer ": lambda _, folder: written({"game": b"beatkeeper 7 0\n{}"}, folder),
    "is from a newer B": lambda _, folder: written({"../main.py": b"print()"}, folder),
    "holds more than the limit of 4 MB": lambda members, _: zipped(members | {"a": bytes(5 << 20)}),
}


@pytest.mark.parametrize("words", REFUSED)
def test_each_command_refuses_a_bad_one_before_it_does_anything(refusal, file, tmp_path, words):
    write_backup(tmp_path / "good.zip", {"game": b"beatkeeper 1 0\nnull", "deck": b"x"})
    bad = file(REFUSED[words](members_of(tmp_path / "good.zip"), tmp_path), "bad.zip")
    for arguments in (
        ("restore", bad, "--port", tmp_path / "no box"),
        ("results", "--data", bad),
        ("run", file("wait 1s"), "--data", bad),
        ("sim", "--data", bad),
        ("uf2", "--data", bad, "--micropython", bad, "--out", tmp_path / "out.uf2"),
    ):
        assert f"bad.zip {words}" in refusal(*arguments)


@settings(max_examples=150)
@given(at=st.integers(0, 500), byte=st.binary(min_size=1, max_size=1))
def test_no_damaged_byte_gives_other_files_or_a_traceback(tmp_path, at, byte):
    files, path = {"game": b"beatkeeper 1 0\nnull", "deck": b"x" * 99}, tmp_path / "box.zip"
    write_backup(path, files)
    path.write_bytes(path.read_bytes()[:at] + byte + path.read_bytes()[at + 1 :])
    with contextlib.suppress(UserError):
        assert read_backup(path) == files

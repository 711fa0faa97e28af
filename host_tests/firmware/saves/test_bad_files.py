"""Damaged files, impossible ones, and a failing flash."""

import errno
import json
import random
from binascii import crc32
from pathlib import Path

import pytest

from beatkeeper.saves import storage
from beatkeeper_tools.sim.memory import MemoryFiles

VERSION_1 = Path(__file__).parents[2] / "fixtures/v1"


@pytest.mark.parametrize("name", ["game", "settings", "config", "deck"])
@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (lambda raw: b"", "damaged"),
        (lambda raw: raw[:-9], "damaged"),
        (lambda raw: raw[:-5] + bytes([raw[-5] ^ 1]) + raw[-4:], "damaged"),
        (lambda raw: b"\xff" * 20_000, "damaged"),
        (lambda raw: storage.encode([1, "x"]), "damaged"),
        (lambda raw: b"beatkeeper 7\nanything at all", "too new"),
    ],
)
def test_a_bad_file_gives_a_notice_and_is_kept_aside(device, name, spoil, word):
    files = device(tempo=99, cards=["q", "h"] * 9).start().win(1).do("wait 1s").files
    bad = files.contents[name] = spoil(files.contents[name])
    player = device(files=files)
    assert f"Saved {name} {word}" in player.screen
    player.do("wait 7s;press tie;press play;wait 1s;power-cycle")
    assert "Saved" not in player.screen
    assert files.contents[f"{name}.kept1"] == bad


def test_a_second_bad_file_does_not_overwrite_the_first(device):
    files = MemoryFiles({"game": b"second", "game.kept1": b"first"})
    device(files=files)
    assert files.contents == {"game.kept1": b"first", "game.kept2": b"second"}


def test_one_bad_setting_costs_only_itself(device):
    saved = {"stamps": {}, "settings": {"tempo": 999, "time_limit": 7, "later": 1}}
    assert "80 BPM, 7 min" in device(files=MemoryFiles({"settings": storage.encode(saved)})).screen


class FailingFiles(MemoryFiles):
    def __init__(self, failing, contents=None):
        super().__init__(contents)
        setattr(self, failing, self.fail)

    def fail(self, *_):
        raise OSError(errno.ENOSPC)


@pytest.mark.parametrize("failing", ["write", "rename"])
def test_a_failing_flash_gives_one_notice_and_play_goes_on(device, failing):
    player = device(files=FailingFiles(failing)).start().do("wait 4s")
    assert player.saw("Cannot save")
    later_us = player.now_us
    assert player.win(1, 1, 1).counts == [28, 22]
    assert not player.saw("Cannot save", later_us)


def test_a_newer_file_that_cannot_be_moved_is_never_written_over(device):
    class Unmovable(MemoryFiles):
        def rename(self, old, new):
            if old == "game":
                raise OSError(errno.EIO)
            super().rename(old, new)

    files = Unmovable({"game": b"beatkeeper 3\nlater"})
    device(files=files).start().do("wait 20s")
    assert files.contents["game"] == b"beatkeeper 3\nlater"


def opened_with(device, files, name, **changes):
    contents = dict(files.contents)
    contents[name] = storage.encode(storage.decode(contents[name]) | changes)
    return device(files=MemoryFiles(contents))


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("game", {"kind": "settings"}),
        ("game", {"kind": "chant-only"}),
        ("game", {"stage": 9}),
        ("game", {"stage": 2}),
        ("game", {"stage": 0}),
        ("game", {"counts": [-1, 20, 20]}),
        ("game", {"counts": [39]}),
        ("game", {"counts": [200, 200, 200]}),
        ("game", {"counts": [0, 20, 19]}),
        ("game", {"seats": "127"}),
        ("game", {"next": "45"}),
        ("game", {"war": ""}),
        ("game", {"war": "4--"}),
        ("game", {"war": "9-9"}),
        ("game", {"pot": 3}),
        ("game", {"short": "maybe"}),
        ("game", {"ms": 1.5}),
        ("game", {"rounds": 10**30}),
        ("game", {"heat": 2}),
        ("game", {"moves": [{"called": "4"}]}),
        ("game", {"moves": ["1"]}),
        ("game", {"moves": [{"called": "1"}, "4"]}),
        ("game", {"order": [1, 2, 7, 0]}),
        ("game", {"real": {"owned": [0] * 7, "laid": [0] * 7, "up": 1}, "undone": ""}),
        ("config", {"pins": {"led": 99}}),
        ("config", {"pins": {"led": 16}}),
        ("config", {"pins": {"sda": 3}}),
        ("config", {"pins": {"led": 1e400}}),
        ("config", {"kind": "settings"}),
        ("deck", {"cards": [["x", 9]]}),
        ("deck", {"cards": [["", 9]]}),
        ("deck", {"cards": [["KS", 9]]}),
        ("deck", {"cards": [["q...", 9]]}),
        ("deck", {"cards": [["q " * 9 + "q", 9]]}),
        ("deck", {"cards": [[7, 9]]}),
        ("deck", {"cards": [["q", 10**12]]}),
        ("deck", {"cards": [["q", 19], ["h", -9]]}),
        ("settings", {"stamps": {"config": [1]}}),
        ("settings", {"settings": 5}),
    ],
)
def test_impossible_contents_with_a_good_checksum_are_set_aside(device, name, changes):
    files = device(tempo=99, cards=["q", "h"] * 25).start(3).tie(1, 3).do("wait 1s").files
    assert "Saved" not in opened_with(device, files, name).screen
    player = opened_with(device, files, name, **changes)
    assert f"Saved {name} damaged" in player.screen
    assert f"{name}.kept1" in player.files.contents


@pytest.mark.parametrize(
    ("place", "value"),
    [(0, 9), (2, [-1, 51]), (2, [50]), (3, 4), (4, [1, 5]), (4, []), (5, [[1], [4, 4]])],
)
def test_so_is_an_impossible_game_of_version_1(device, place, value):
    position = [1, 0, [25, 25], 0, [1, 2], 0, [0, 0, 0], [1, 0, [0, 0]]]
    data = [["time-war", 50, 3, "last-card", 0, 0], [[1, 2], 0, 15, 0, 1], 0, 0, position]
    assert "Paused" in device(files=MemoryFiles({"game": storage.encode(data)})).screen
    position[place] = value
    assert "Saved game damaged" in device(files=MemoryFiles({"game": storage.encode(data)})).screen


def test_so_is_json_nested_too_deep_to_read(device):
    body = b"[" * 4000 + b"]" * 4000
    files = MemoryFiles({"settings": b"beatkeeper 2 %08x\n%s" % (crc32(body), body)})
    assert "Saved settings damaged" in device(files=files).screen


def test_a_file_for_which_there_is_no_memory_is_left_as_it_is(device, monkeypatch):
    files = device().start().do("wait 1s").files
    before = dict(files.contents)
    player = device(files=files, boot=False)
    player.board.traceback = repr
    with monkeypatch.context() as patch:
        patch.setattr(json, "loads", lambda text: bytes(1 << 60))
        assert "OOPS!" in player.do("wait .3s").screen
    assert files.contents.keys() - before.keys() == {"crash.log"}
    assert player.do("press play").counts == [25, 25]


ODD_VALUES = [0, 1, 2, 3, 5, 50, 208, -1, "", "1", "12", "123", "3-3", "4-0", "lose", [], None]


def tampered(data, chance):
    """With one value changed, somewhere inside."""
    if isinstance(data, bytes):
        place = chance.randrange(12)
        return data[:place] + bytes([chance.randrange(9)]) + data[place + 1 :]
    if not (isinstance(data, list | dict) and data):
        return chance.choice(ODD_VALUES)
    names = [*data, "stage", "up", "next", "drawn", "spent", "heats", "size", "down", "seen"]
    key = chance.choice(names if isinstance(data, dict) else range(len(data)))
    changed = data.copy()
    changed[key] = tampered(data[key] if isinstance(data, list) else data.get(key), chance)
    return changed


def saved_today(device, dealt):
    player = device(device_deals=dealt, cards=["q", "q", "h"] * 6, heats=2, tempo=300).start(3)
    for script in ("press 1", "press 1 3;press tie", "press 3", "press undo;press undo"):
        yield dict(player.ask().do(script + ";wait .8s").files.contents)


def saved_by_version_1(device, dealt):
    for case in sorted(VERSION_1.glob("dealt-*" if dealt else "war-*")):
        yield {path.name: path.read_bytes() for path in case.iterdir()}


@pytest.mark.slow
@pytest.mark.parametrize("saved", [saved_by_version_1, saved_today])
@pytest.mark.parametrize("dealt", [False, True])
def test_whatever_a_game_file_holds_it_is_set_aside_or_it_plays(device, saved, dealt):
    boxes, chance, opened = list(saved(device, dealt)), random.Random(2), 0
    for _ in range(100):
        files = chance.choice(boxes)
        spoilt = storage.encode(tampered(storage.decode(files["game"]), chance))
        again = device(files=MemoryFiles(files | {"game": spoilt}))
        again.board.on_i2c = None
        if "game.kept1" not in again.files.contents:
            opened += 1
            for _ in range(12):
                button = chance.choice(["1", "2", "3", "tie", "undo", "play", "play"])
                again.do(f"press {button};wait {chance.choice([0, 0, 2])}s")
            assert "Saved" not in again.do("wait 1s;power-cycle").screen
    assert 5 < opened < 70

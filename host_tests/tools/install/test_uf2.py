"""`beatkeeper uf2`, on small stand-ins that describe themselves as MicroPython's images do."""

import functools
import hashlib
import http.server
import struct
import sys
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beatkeeper_dev.bench.table import largest_deck
from beatkeeper_dev.emulator import parts
from beatkeeper_dev.emulator.boot_drive import RP2040, RP2350, NeverRestartedError, dropped
from beatkeeper_tools.install import build
from beatkeeper_tools.install.backup_file import write_backup
from beatkeeper_tools.install.uf2 import stock
from beatkeeper_tools.install.uf2.boards import BOARDS
from beatkeeper_tools.sim.memory import MemoryFiles
from dragged import KB, LAYOUTS, check_joined, files_on

FLASH = 0x10000000
ERASED = b"\xff" * (2 << 20)


def block(address, page, number, total, family, flags=0x2000):
    header = (0x0A324655, 0x9E5D5157, flags, address, 256, number, total, family)
    return struct.pack("<8I476sI", *header, page, 0x0AB16F30)


def image(board="pico", name="MicroPython", version="v1.25.0", **changes):
    """Its last sector is not whole, as with the real ones."""
    family, start, size = LAYOUTS.get(board, LAYOUTS["pico"])._replace(**changes)
    program = bytearray(bytes(range(256)) * 21)
    strings = {0x02031C86: name, 0x11A9BC3A: version, 0xB63CFFBB: board.replace("-", "_")}
    struct.pack_into("16s16s", program, 0x1100, b"MicroPython", b"ROMFS")
    entries = [
        struct.pack("<H2sIII", 7, b"MP", FLASH + 0x1100, FLASH + start, size),
        struct.pack("<H2sIII", 7, b"MP", FLASH + 0x1110, FLASH + start - 64 * KB, 64 * KB),
    ]
    for place, (key, text) in enumerate(strings.items()):
        struct.pack_into("64s", program, 0x1000 + 64 * place, text.encode())
        entries.append(struct.pack("<H2sII", 6, b"RP", key, FLASH + 0x1000 + 64 * place))
    for place, entry in enumerate(entries):
        struct.pack_into("16s", program, 0x1200 + 16 * place, entry)
        struct.pack_into("<I", program, 0x1300 + 4 * place, FLASH + 0x1200 + 16 * place)
    struct.pack_into(
        "<5I", program, 0x1D4, 0x7188EBF2, FLASH + 0x1300, FLASH + 0x1314, 0, 0xE71AA390
    )
    blocks = [
        block(FLASH + 256 * n, bytes(program[256 * n :][:256]), n, 21, family) for n in range(21)
    ]
    if family == RP2350:
        blocks.insert(0, block(0x10FFFF00, b"\xef" * 256, 0, 2, 0xE48BFF57, flags=0xA000))
    return b"".join(blocks)


@pytest.fixture(autouse=True, scope="module")
def _built_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "bytecode", functools.cache(build.bytecode))
        yield


@pytest.fixture
def out(tmp_path):
    return tmp_path / "beatkeeper.uf2"


@pytest.fixture
def join(command, file, out):
    def run(contents, *options):
        source = file(contents, "micropython.uf2")
        status, output, errors = command("uf2", "--micropython", source, "--out", out, *options)
        assert status == 0, errors
        return out.read_bytes(), output

    return run


@pytest.mark.parametrize("board", ["pico", "pico2", "pico2-w"])
def test_the_board_and_the_place_for_its_files_come_from_the_image(join, board):
    joined, output = join(image(board))
    check_joined(joined, image(board), board)
    assert f"MicroPython 1.25.0, for a {BOARDS[board].title}." in output


def test_a_pico_w_gets_the_plain_picos_micropython_and_never_its_own(refusal, file, out):
    assert BOARDS["pico-w"].image == BOARDS["pico"].image
    its_own = file(image("pico-w"), "w.uf2")
    assert "or use --board pico-w" in refusal("uf2", "--micropython", its_own, "--out", out)


def test_it_says_what_it_replaces_and_how_to_upgrade(join, command):
    for text in (join(image())[1], command("uf2", "--help")[1]):
        assert "replaces every file on the board" in text.lower()
        assert "keep them, use: beatkeeper flash" in text


def test_another_makers_board_is_named_as_untried(join):
    joined, output = join(image("tiny\x1b2040", files_at=0x100000, files_bytes=1024 * KB))
    assert "untried board 'tiny?2040'" in output
    assert dropped(joined, ERASED)[0x100008:0x100010] == b"littlefs"


def data_on(joined):
    files = files_on(dropped(joined, ERASED)).items()
    return MemoryFiles({path.partition("/")[2]: raw for path, raw in files if "_data/" in path})


def test_a_class_gets_its_settings_and_deck(join, file, device):
    config = file('game = "time-war"\ntempo = 120', "class.toml")
    joined, _ = join(image(), "--config", config, "--deck", file("notes,copies\nw,6\nq,6", "d.csv"))
    player = device(files=data_on(joined))
    assert "120 BPM" in player.screen
    assert player.start(2).ask().counts == [6, 6]


def test_a_new_pico_starts_with_a_backup_and_a_config_goes_on_top(join, file, device, tmp_path):
    write_backup(tmp_path / "box.zip", device().start().win(1).do("wait 1s").files.contents)
    joined, _ = join(image(), "--data", tmp_path / "box.zip", "--config", file("tempo = 120"))
    player = device(files=data_on(joined))
    assert player.counts == [26, 24]
    assert "120 BPM" in player.menu("Speed").screen


def test_the_largest_deck_fits(join, file):
    joined, _ = join(image(), "--deck", file(largest_deck(), "d.csv"), "--config", file(""))
    assert len(files_on(dropped(joined, ERASED))) == len(build.board_files()) + 3


def test_a_file_that_it_made_can_stand_in_for_micropython_and_brings_none_of_its_files(join):
    with_deck, _ = join(image(), "--deck", "level-2")
    assert join(with_deck)[0] == join(image())[0]


def test_the_boot_drive_catches_files_that_are_joined_carelessly():
    def numbered(addresses):
        return b"".join(
            block(FLASH + at, b"\x55" * 256, n, len(addresses), RP2040)
            for n, at in enumerate(addresses)
        )

    zeros = bytes(len(ERASED))
    assert dropped(numbered([0xA0000]), zeros)[0xA0000] == 0x55
    assert dropped(numbered([0]) + numbered([0xA0000]), zeros)[0xA0000] == 0, "restarted early"
    assert dropped(numbered([0, 0xA0000]), zeros)[0xA0000] == 0, "not erased"
    for unfinished in (image()[:-512], image("pico2")):
        with pytest.raises(NeverRestartedError):
            dropped(unfinished, zeros)


REFUSED = {
    "is empty": b"",
    "is not a UF2 file": b"<!doctype html><title>Download</title>",
    "is cut short": image()[:-100],
    "is cut short.": image("pico2")[:-512],
    "is damaged": image()[:1024] + bytes(512) + image()[1536:],
    "is damaged.": image() * 2,
    "is not a program for a Pico's chip": image(family=0xADA52840),
    "holds CircuitPython, not MicroPython": image(name="CircuitPython"),
    "holds another program, not MicroPython": block(FLASH, bytes(256), 0, 1, RP2040),
    "holds another program, not MicroPython.": block(0x20000000, bytes(256), 0, 1, RP2040),
    "is MicroPython 1.24.1, which is too old": image(version="v1.24.1"),
    "is MicroPython 1.9, which is too old": image(version="v1.9"),
    "is MicroPython 2.0.0-preview, which is too new": image(version="v2.0.0-preview"),
    "does not say which MicroPython it is": image(version="mine"),
    "does not say where it keeps its files": image(files_bytes=0),
    "has only 64 KB for files": image(files_bytes=64 * KB),
    "is over the limit of 16 MB": image() * 1600,
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_wrong_image_is_refused_by_name_and_the_old_output_is_kept(refusal, file, out, words):
    out.write_bytes(b"the last one")
    message = refusal("uf2", "--micropython", file(REFUSED[words], "mine.uf2"), "--out", out)
    assert f"mine.uf2 {words}" in message
    assert "micropython.org/download" in message
    assert out.read_bytes() == b"the last one"


@pytest.mark.slow
@settings(max_examples=60)
@given(
    at=st.sampled_from([*range(0, 32), *range(0x2F4, 0x308), *range(0x2420, 0x2630)]),
    byte=st.binary(min_size=1, max_size=1),
)
def test_no_damaged_byte_brings_a_traceback(command, file, out, at, byte):
    damaged = file(image()[:at] + byte + image()[at + 1 :])
    status, _, errors = command("uf2", "--micropython", damaged, "--out", out)
    assert (status, errors.count("\n")) in ((0, 0), (1, 1))


def test_what_else_is_refused(refusal, file, out, monkeypatch):
    source = ("uf2", "--micropython", file(image(), "micropython.uf2"))
    assert "--micropython --board is required" in refusal("uf2", "--out", out)
    assert "not allowed with" in refusal(*source, "--board", "pico", "--out", out)
    assert "pico2-w" in refusal("uf2", "--board", "zero", "--out", out)
    assert "also an input" in refusal(*source, "--out", source[2])
    assert "tempo" in refusal(*source, "--out", out, "--config", file("tempo = 999"))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "beatkeeper_tools.install.uf2.filesystem", None)
        assert "needs littlefs-python" in refusal(*source, "--out", out)
    file("Board-ID: RPI-RP2", "INFO_UF2.TXT")
    assert "then drag it there" in refusal(*source, "--out", out)
    assert not out.exists()


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder that is served in place of MicroPython's downloads, and an empty cache."""
    folder = tmp_path / "site"
    folder.mkdir()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    handler = functools.partial(Handler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(stock, "SITE", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setattr(stock, "cache", lambda: tmp_path / "cache")
        yield folder
        server.shutdown()


def test_a_boards_image_is_fetched_once_and_checked(command, refusal, site, out, monkeypatch):
    genuine = image("pico2-w")
    pinned = BOARDS["pico2-w"]._replace(sha256=hashlib.sha256(genuine).hexdigest())
    monkeypatch.setitem(BOARDS, "pico2-w", pinned)
    arguments, served = ("uf2", "--board", "Pico 2 W", "--out", out), site / pinned.image
    assert f"{pinned.image}. Check the network, or put that file in" in refusal(*arguments)
    served.write_bytes(image("pico"))
    assert "wrong SHA-256" in refusal(*arguments)
    served.write_bytes(genuine)
    assert command(*arguments)[::2] == (0, "")
    served.unlink()
    assert command(*arguments)[0] == 0
    check_joined(out.read_bytes(), genuine, "pico2-w")


@pytest.mark.parametrize("where", ["site", "cache"])
def test_a_wrong_image_for_the_emulator_is_a_fault_and_not_a_reason_to_skip(
    site, tmp_path, monkeypatch, where
):
    monkeypatch.delenv(parts.IMAGE_VARIABLE, raising=False)
    with pytest.raises(parts.MissingImageError):
        parts.image()
    (tmp_path / where).mkdir(exist_ok=True)
    (tmp_path / where / BOARDS["pico"].image).write_bytes(image())
    with pytest.raises(parts.MissingPartError, match="wrong SHA-256") as caught:
        parts.image()
    assert caught.type is parts.MissingPartError

"""The power is cut at every step of many saves, on real littlefs with the Pico's geometry."""

from littlefs import LittleFS, UserContext

from beatkeeper.hardware.board import FOLDER
from beatkeeper.saves import storage
from beatkeeper.saves.writer import game_file
from beatkeeper_tools.install.uf2 import filesystem

GEOMETRY = filesystem.GEOMETRY | {"block_count": 352, "block_cycles": 100}


class Flash(UserContext):
    """Before each program or erase, shows `on_cut` the chip untouched and then half done."""

    def __init__(self, contents):
        super().__init__(buffer=bytearray(contents))
        self.on_cut = None

    def prog(self, cfg, block, off, data):
        self._cut(block * cfg.block_size + off, bytes(data[: len(data) // 5]))
        return super().prog(cfg, block, off, data)

    def erase(self, cfg, block):
        self._cut(block * cfg.block_size, b"\xff" * (cfg.block_size // 2))
        return super().erase(cfg, block)

    def _cut(self, start, partial):
        if self.on_cut:
            torn = bytearray(self.buffer)
            self.on_cut(torn)
            torn[start : start + len(partial)] = partial
            self.on_cut(torn)


class LittleFiles:
    def __init__(self, flash):
        self._fs = LittleFS(context=flash, mount=False, **GEOMETRY)
        if not any(flash.buffer[:16].strip(b"\xff")):
            self._fs.format()
        self._fs.mount()
        self._fs.makedirs(FOLDER, exist_ok=True)

    def names(self):
        return self._fs.listdir(FOLDER)

    def read(self, name, limit):
        with self._fs.open(f"{FOLDER}/{name}", "rb") as file:
            return file.read(limit)

    def write(self, name, data):
        with self._fs.open(f"{FOLDER}/{name}", "wb") as file:
            file.write(data)

    def append(self, name, data):
        with self._fs.open(f"{FOLDER}/{name}", "ab") as file:
            file.write(data)

    def rename(self, old, new):
        self._fs.rename(f"{FOLDER}/{old}", f"{FOLDER}/{new}")


def test_a_cut_at_any_step_of_a_save_leaves_the_old_game_or_the_new(device):
    player = device(tempo=300).start(4).ask()
    flash = Flash(b"\xff" * GEOMETRY["block_size"] * GEOMETRY["block_count"])
    store, found, outcomes = storage.Store(LittleFiles(flash)), [], []

    def power_on(contents):
        rebooted = storage.Store(LittleFiles(Flash(contents)))
        found.append((rebooted.load("game", lambda data: data), rebooted.notices))

    flash.on_cut, old = power_on, None
    for number in range(170):
        raw = game_file(player.win(number % 4 + 1).sim.game)
        new = storage.decode(raw)
        store.write("game", raw)
        flash.on_cut(flash.buffer)
        assert all(data in (old, new) and not notices for data, notices in found)
        assert found[-1][0] == new != old
        outcomes += [data == new for data, _ in found[:-1]]
        found.clear()
        old = new
    assert len(outcomes) >= 1000
    assert not all(outcomes)
    assert device(files=LittleFiles(Flash(flash.buffer))).counts == player.counts

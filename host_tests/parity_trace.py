"""Plays actions on the simulated board and reports all that comes out, on either interpreter."""

import json
import sys
from binascii import crc32, unhexlify

from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.rig import Rig


def trace(lines, make_rig, write):
    """The first line holds the device's files, and each of the others an action."""
    files = MemoryFiles({name: unhexlify(text) for name, text in json.loads(next(lines)).items()})
    rig = make_rig(files, seed=5)
    board, bus = rig.board, [0]

    def on_i2c():
        bus[0] = crc32(rig.panel.frame(), bus[0])

    board.on_i2c = on_i2c
    for line in lines:
        rig.do(json.loads(line))
        tones = [[tone.start_us, tone.end_us, tone.hertz, tone.duty] for tone in board.tones]
        crash = files.contents.get("crash.log", b"").decode()
        write(json.dumps([crash, board.now_us, bus[0], tones, board.flashes_us, rig.report()]))
        del board.tones[:-1], board.flashes_us[:]


if __name__ == "__main__":
    import gc

    from framebuf import MONO_VLSB, FrameBuffer

    from beatkeeper_tools.sim.board import SimBoard

    class CollectingBoard(SimBoard):
        """As a Pico does. Otherwise what is kept lands among the garbage, all over the heap."""

        def collect_garbage(self):
            super().collect_garbage()
            gc.collect()

    class CollectingRig(Rig):
        _board_type = CollectingBoard

    def make_rig(files, seed):
        gc.collect()
        return CollectingRig(files, lambda *shape: FrameBuffer(*shape, MONO_VLSB), seed=seed)

    with open(sys.argv[1]) as script:
        trace(iter(script), make_rig, print)

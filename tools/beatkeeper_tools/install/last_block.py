"""Keeps the last block of a Pico 2's flash for a file that nobody reads.

Copying MicroPython onto an RP2350 erases that block (erratum RP2350-E10). littlefs cannot be told
where to put a file, but it passes over bad blocks: so all the others play bad for a moment.
"""

from mpremote.transport import Transport, TransportExecError

NAME, SIZE = "beatkeeper.spare", 2048  # too large to be kept inline, and within one block
BAD_BLOCK = -84
WARNING = (
    "Copying MicroPython onto a Pico 2 again erases the last block of its files. "
    f"Leave the file {NAME} where it is, as it keeps that block free."
)

_ON_THE_BOARD = f"""
import rp2, vfs
class Picky:
    def __init__(self):
        self.flash, self.picky = rp2.Flash(), True
        self.readblocks, self.writeblocks = self.flash.readblocks, self.flash.writeblocks
    def ioctl(self, request, block):
        if request == 6 and self.picky:
            if block != self.flash.ioctl(4, 0) - 1:
                return {BAD_BLOCK}
            self.picky = False
        return self.flash.ioctl(request, block)
vfs.umount('/')
try:
    disk = Picky()
    disk.picky, files = False, vfs.VfsLfs2(disk, progsize=256)
    try:
        with files.open({NAME!r}, 'wb') as file:
            disk.picky = True
            try:
                file.write(bytes({SIZE}))
            finally:
                disk.picky = False
    except OSError:
        files.remove({NAME!r})
        raise
finally:
    vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), '/')
"""


def at_risk(model: str) -> bool:
    return "RP2350" in model


def reserve(transport: Transport) -> bool:
    """It cannot, while another file has that block."""
    try:
        transport.exec(_ON_THE_BOARD)
    except TransportExecError:
        return False
    return True

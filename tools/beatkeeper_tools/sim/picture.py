"""The panel as PNG and GIF."""

import io
import zlib

from PIL import GifImagePlugin, Image, ImageChops

from beatkeeper.graphics.layout import BODY_TOP

from .face import PANEL_COLOURS
from .panel import HEIGHT, WIDTH, Panel
from .simulator import Simulator

SCALE = 4
MARGIN = 2
_LAST_FRAME_MS = 1500

Look = tuple[tuple[str, ...], bool]  # the rows, and whether they are dimmed


def look_of(panel: Panel) -> Look:
    return tuple(panel.rows()), panel.dozing


def picture(look: Look, scale: int = SCALE) -> Image.Image:
    """As a two-colour panel shows it: yellow above, blue below."""
    rows, dim = look
    inks = [bytes.maketrans(b".#", bytes((0, ink + 2 * dim))) for ink in (1, 2)]
    dots = b"".join(row.encode().translate(inks[y >= BODY_TOP]) for y, row in enumerate(rows))
    image = Image.new("P", (WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN))
    image.putpalette([part for colour in PANEL_COLOURS for part in colour])
    image.paste(Image.frombytes("P", (WIDTH, HEIGHT), dots), (MARGIN, MARGIN))
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()


class Film:
    """Each finished picture, for as long as it was shown."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._frames: list[tuple[int, bytes, bool]] = []  # when, its rows zipped, and if dimmed
        self._last: object = None

    def look(self) -> None:
        panel = self._simulator.panel
        state = (panel.frame(), panel.contrast)
        if (
            state != self._last
            and self._simulator.text() is not None
            and (self._frames or panel.lit)
        ):
            self._last = state
            self._frames.append(self._frame(self._simulator.board.now_us // 10_000 * 10))

    def gif(self) -> bytes:
        """A frame at a time, as Pillow's `save` would hold them all at full size."""
        frames = self._frames or [self._frame(0)]
        ends = [at_ms for at_ms, _, _ in frames[1:]]
        ends.append(max(self._simulator.board.now_us // 1000, frames[-1][0] + _LAST_FRAME_MS))
        longest_ms = 655_350  # the format's limit
        file, before = io.BytesIO(), None
        for (at_ms, rows, dim), end_ms in zip(frames, ends, strict=True):
            image = picture((tuple(zlib.decompress(rows).decode().split()), dim))
            if before is None:
                file.writelines(GifImagePlugin.getheader(image, info={"loop": 0})[0])
            changed = before and ImageChops.difference(before, image).getbbox()
            box = changed or (0, 0, *image.size)
            duration = min(longest_ms, max(20, end_ms - at_ms))
            file.writelines(GifImagePlugin.getdata(image.crop(box), box[:2], duration=duration))
            before = image
        return file.getvalue() + b";"

    def _frame(self, at_ms: int) -> tuple[int, bytes, bool]:
        rows, dim = look_of(self._simulator.panel)
        return at_ms, zlib.compress(" ".join(rows).encode()), dim

"""What lets a page be kept on a device: its worker, its icon and the mark of its build."""

import base64
import hashlib
import io
import math
from pathlib import Path

from PIL import Image, ImageDraw

from ..sim.face import SEAT_COLOURS

WORKER = "beatkeeper-offline.js"  # as offline.js names it. A browser takes none from within a page
_UNMARKED = 'data-build=""'
_SIDE, _FINE = 512, 2  # it is drawn larger, and then reduced, for smooth edges


def worker() -> bytes:
    return Path(__file__).with_name("worker.js").read_bytes()


def marked(html: str) -> bytes:
    """By its mark, a page tells a newer copy of itself from the one that is running."""
    digest = hashlib.sha256(html.encode()).hexdigest()[:16]
    return html.replace(_UNMARKED, f'data-build="{digest}"', 1).encode()


def icon(ground: str, ink: str) -> str:
    """A note within the six seats, as a data address. A home screen may cut the corners off."""
    side = _SIDE * _FINE
    picture = Image.new("RGB", (side, side), ground)
    pen = ImageDraw.Draw(picture)

    def area(*shares: float) -> list[float]:
        return [share * side for share in shares]

    for seat, colour in enumerate(SEAT_COLOURS):
        angle = math.radians(60 * seat - 120)
        x, y = 0.5 + 0.31 * math.cos(angle), 0.5 + 0.31 * math.sin(angle)
        pen.ellipse(area(x - 0.075, y - 0.075, x + 0.075, y + 0.075), colour)
    pen.ellipse(area(0.37, 0.53, 0.545, 0.665), ink)
    pen.rectangle(area(0.515, 0.335, 0.545, 0.6), ink)
    pen.polygon(area(0.545, 0.335, 0.65, 0.425, 0.65, 0.485, 0.545, 0.41), ink)
    file = io.BytesIO()
    picture.reduce(_FINE).quantize(32).save(file, "PNG", optimize=True)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"

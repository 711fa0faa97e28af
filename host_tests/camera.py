"""What a tablet's camera makes of a code that is held up to it, as a film for Chromium."""

import io
import math
import random

from PIL import Image, ImageChops, ImageFilter

WIDTH, HEIGHT = 1280, 720
SIDE = 500  # of the code and its white border, in the camera's pixels
TILT, BLUR = math.radians(25), 1.2
FRAMES = 6


def seen(code, turn_degrees, chance):
    """It leans back, is turned a little, is out of focus, and is lit neither white nor black."""
    side = 4 * SIDE
    far, near = side / 10, side * math.cos(TILT)  # the far edge looks a sixth shorter
    corners = (-far, 0, 0, side, side, side, side + far, 0)
    code = code.convert("L").resize((side, side), Image.Resampling.NEAREST)
    leaning = code.transform((side, round(near)), Image.Transform.QUAD, corners, fillcolor=150)
    small = leaning.rotate(turn_degrees, Image.Resampling.BILINEAR, True, fillcolor=150).reduce(4)
    frame = Image.new("L", (WIDTH, HEIGHT), 150)
    frame.paste(small, (chance.randrange(300, 400), (HEIGHT - small.height) // 2))
    frame = frame.filter(ImageFilter.GaussianBlur(BLUR)).point(lambda level: 40 + level * 0.65)
    noise = Image.frombytes("L", frame.size, chance.randbytes(WIDTH * HEIGHT)).point(
        lambda it: it / 16
    )
    return ImageChops.add(frame, noise).convert("RGB")


def film(*pictures):
    """Motion JPEG of each PNG in turn, in a hand that is not quite still."""
    chance, file = random.Random(1), io.BytesIO()
    for png in pictures:
        for _ in range(FRAMES):
            frame = seen(Image.open(io.BytesIO(png)), chance.uniform(-12, 12), chance)
            frame.save(file, "JPEG", quality=85)
    return file.getvalue()

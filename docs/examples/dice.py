"""A die for the table. Any seat, TIE or PLAY throws it."""

import random

rolling_ms = 0


def start(box):
    box.show("DICE", "?", "Press to throw")


def press(box, button):
    global rolling_ms
    rolling_ms = 600


def tick(box, elapsed_ms):
    global rolling_ms
    if rolling_ms > 0:
        rolling_ms -= elapsed_ms
        box.show("DICE", random.randint(1, 6), "Rolling" if rolling_ms > 0 else "Throw again")
        if rolling_ms <= 0:
            box.beep()

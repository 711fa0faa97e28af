"""The files of a box that has listed many drills."""

import random

from beatkeeper.saves import results, volumes
from beatkeeper.saves.config_reader import read_config
from beatkeeper.saves.storage import Store
from beatkeeper_tools.sim.memory import MemoryFiles


def a_drill(chance):
    """Two sets of Tap it at a full table with the hardest deck, which makes the longest line."""
    asked = [chance.choice((0, chance.randint(1, 12), chance.randint(1, 12))) for _ in range(9)]
    pupils = []
    for seat in range(1, 7):
        kinds = [count for times in asked for count in (times, chance.randint(0, times))]
        timing = [chance.randint(6, 12), chance.randint(-900, 900), chance.randint(200, 900), 0]
        pupils.append([seat, 12, 12, chance.randint(0, 12), 0, 0, 0, 0, *kinds, *timing])
    return {"game": "tap-it", "deck": "level-4", "over": 1, "seconds": 400, "pupils": pupils}


def school_year(most=3000):
    """It stops when the box is full."""
    files, chance = MemoryFiles(), random.Random(1)
    store = Store(files)
    config = read_config(store)
    config.table, config.class_id = "VGFibGUgMQ==", "c0123456789"
    for number in range(1, most + 1):
        if not volumes.make_room(store, 1):
            break
        config.closed = number - 1 if number % 4 == 1 else config.closed
        store.write(*results.with_line(store, number, config, a_drill(chance)))
    return {name: raw for name, raw in files.contents.items() if not name.endswith(".tmp")}

"""Imports each released module and name, on either interpreter, and prints whatever is amiss.

Each line of the file is a released path, the modules that hold its names now, and those names.
"""

import gc
import sys


def module(path):
    if path not in sys.modules and sys.implementation.name == "micropython":
        gc.collect()  # or so much code, among its garbage, would break up a Pico's heap
    __import__(path)
    return sys.modules[path]


def check(listing):
    found = 0
    with open(listing) as lines:
        for line in lines:
            path, homes, names = [part.split() for part in line.split("|")]
            released, homes = module(path[0]), [module(home) for home in homes]
            for name in names:
                value = getattr(released, name)
                if any(hasattr(home, name) and getattr(home, name) is value for home in homes):
                    found += 1
                else:
                    print(path[0], name, "is another object")
    print(found, "names")


if __name__ == "__main__":
    check(sys.argv[1])

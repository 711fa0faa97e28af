"""The simulated board, and the ways to watch it.

`board`, `panel`, `memory` and `rig` also run on unix MicroPython, so they keep to its subset.
"""

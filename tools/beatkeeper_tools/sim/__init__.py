"""The simulated board, and the ways to watch it.

`board`, `panel`, `memory`, `rig`, `face` and `reading` also run on MicroPython, in the tests and
the web page, so they keep to its subset.
"""

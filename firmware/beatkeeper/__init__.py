"""Beatkeeper's firmware. One source runs on MicroPython and on CPython."""

__version__ = "1.0.0"

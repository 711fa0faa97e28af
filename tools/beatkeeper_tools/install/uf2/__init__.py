"""One file for a Pico's boot drive: MicroPython, and a filesystem with Beatkeeper in it."""

"""Measures the firmware on the emulated Pico, in emulated time. See docs/performance.md."""

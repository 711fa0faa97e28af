"""An emulated Pico that runs the stock MicroPython image."""

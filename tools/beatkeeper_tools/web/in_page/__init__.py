"""The simulated board's side of the page. It keeps to MicroPython's subset."""

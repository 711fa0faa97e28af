"""The box as one web page. `in_page` runs there on MicroPython, and `browser` is its glue."""

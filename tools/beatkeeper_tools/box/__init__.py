"""A Pico at the end of a cable. The commands and the desk both install and back up with this."""

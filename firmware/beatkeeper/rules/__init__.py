"""The rules of the games. Nothing here knows of clocks, screens or files."""

"""How each seat answered, read from a box's files."""

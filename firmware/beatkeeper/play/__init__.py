"""What lies on the table: a game, its parts, and the kinds of play. No screens and no files."""

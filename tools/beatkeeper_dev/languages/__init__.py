"""`make words`: finds every text, and makes the box's table from the translators' files."""

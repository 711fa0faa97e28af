"""Rhythm decks: the built-in ones, and a teacher's own from a spreadsheet."""

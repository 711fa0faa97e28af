"""The screens that a game in play does not need. They are in memory only while in use."""

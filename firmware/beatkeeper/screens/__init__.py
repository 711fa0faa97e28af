"""One file a screen. `flow` shows the one that belongs to the phase of the game."""

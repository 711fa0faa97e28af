"""One file a screen. `_navigation` shows the one that belongs to the phase of the game."""

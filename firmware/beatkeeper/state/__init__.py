"""What the screens share: the settings, the game that is on, and the code that is loaded."""

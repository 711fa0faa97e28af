"""The parts of a game. None of them knows of screens, buttons or files."""

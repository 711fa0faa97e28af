"""Tools for working on Beatkeeper itself. They are not part of the wheel."""

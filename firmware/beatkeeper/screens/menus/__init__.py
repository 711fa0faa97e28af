"""The menus, and the editors of the settings."""

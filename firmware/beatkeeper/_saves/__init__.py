"""The saved files. `layout` says what they hold."""

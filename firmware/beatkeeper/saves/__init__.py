"""The saved files, and their migrations. `layout` says what they hold."""

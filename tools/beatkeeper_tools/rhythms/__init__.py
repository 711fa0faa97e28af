"""Reads cards as people type them, and puts them back into words."""

"""Builds the firmware and its config, and puts them on a Pico."""

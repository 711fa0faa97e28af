"""Simulated pupils, who know only the screen and the sound, and how fairly they are marked."""

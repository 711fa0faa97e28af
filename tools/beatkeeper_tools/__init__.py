"""The host side of Beatkeeper: the `beatkeeper` command and the simulated board."""

import beatkeeper as beatkeeper  # which serves this package's released paths too

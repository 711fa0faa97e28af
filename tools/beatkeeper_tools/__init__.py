"""The host side of Beatkeeper: the `beatkeeper` command and the simulated board."""

"""What the menus open: the metronome, the judge, the self-test and the rest."""

"""One file a screen. `flow` is the map that joins them."""

"""Events in, one screen, picture and sound out; and what happens after a fault."""

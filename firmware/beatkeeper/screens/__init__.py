"""What is shown, and what a press does. `base` has the class that every screen is made from."""

"""What is printed on paper: the cards, and the lid of the box."""

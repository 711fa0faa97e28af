"""A class's term: its seating, the results that were collected, and the report on them."""

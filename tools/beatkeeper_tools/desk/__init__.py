"""The teacher's desk: one page that sets up lessons, hands them out and reports on them."""

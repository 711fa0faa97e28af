"""The teacher's record: classes, their registers, and whose each result is."""

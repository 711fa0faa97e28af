"""The drills: their questions, how an answer is judged, and the record. No screens and no files."""

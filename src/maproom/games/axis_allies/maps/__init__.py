"""TripleA maps: finding their files, drawing them, and keeping those that were added."""

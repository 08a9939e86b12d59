"""Research, buying, placing and income."""

"""Measuring one bot against another on the same seeds, and tuning weights by that measure."""

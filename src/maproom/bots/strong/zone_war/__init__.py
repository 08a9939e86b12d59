"""The planning of a whole turn, written once for Global War and Axis & Allies."""

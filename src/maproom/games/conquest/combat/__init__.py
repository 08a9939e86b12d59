"""The Combat phase, and its battles."""

"""Global War battles."""

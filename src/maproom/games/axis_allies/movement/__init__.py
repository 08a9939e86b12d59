"""Moving units."""

"""A map's script: conditions, triggers, declarations and victory."""

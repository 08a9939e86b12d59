"""What Global War and Axis & Allies share: units in zones, stacks and routes."""

"""The compiled inner loops of the planner. They see numbers, not nations."""

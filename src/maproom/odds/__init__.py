"""Battle solvers. They see numbers, not nations."""

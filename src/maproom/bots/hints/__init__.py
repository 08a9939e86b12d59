"""What a bot would do in a person's seat, and why."""

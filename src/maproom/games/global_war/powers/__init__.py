"""What each nation alone can do."""

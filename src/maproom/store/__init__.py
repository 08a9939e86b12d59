"""Games, actions and states in SQL, and the save file."""

"""Money, supply, and what is bought and placed."""

"""What would make a line apply, and what would lose it."""

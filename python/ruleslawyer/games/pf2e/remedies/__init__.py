"""The changes that a Pathfinder table allows."""

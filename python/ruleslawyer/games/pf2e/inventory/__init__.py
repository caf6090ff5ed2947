"""The list of items that a creature has in a situation: stored, added, granted and removed."""

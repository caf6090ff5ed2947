"""What the rules of a scene can ask. Each module lists its own in `ANSWERS`."""

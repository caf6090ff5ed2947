"""The questions that the rules ask, by topic. Each module lists its own in `ANSWERS`."""

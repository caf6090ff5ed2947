"""What the rules may ask, by topic. Each module lists its answers in `ANSWERS`."""

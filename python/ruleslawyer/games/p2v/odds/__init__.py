"""The odds of a strike, a power, a saving throw or a skill check."""

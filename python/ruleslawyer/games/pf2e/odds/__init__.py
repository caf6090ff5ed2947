"""Degrees of success, damage against defenses, and the odds of both."""

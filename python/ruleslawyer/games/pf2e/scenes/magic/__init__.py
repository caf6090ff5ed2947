"""Reads spells, abilities and afflictions into the terms that the rules of a scene use."""

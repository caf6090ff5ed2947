"""Plays scenes of D&D 5e."""

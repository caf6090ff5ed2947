"""Checks features, and the creatures that hold them."""

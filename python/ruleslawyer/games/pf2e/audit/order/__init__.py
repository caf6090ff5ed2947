"""Checks of the order in which rules run."""

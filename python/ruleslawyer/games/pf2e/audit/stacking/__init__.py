"""Checks of the places where modifiers meet: adjustments, stacking and slugs."""

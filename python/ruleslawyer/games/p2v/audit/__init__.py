"""Checks creature cards."""

"""Reads the text of a prerequisite."""

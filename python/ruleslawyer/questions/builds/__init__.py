"""Builds: prerequisites, whether a character meets them, and how it could."""

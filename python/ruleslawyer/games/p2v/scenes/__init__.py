"""Skirmishes: reads a scene, and answers the questions of its rules."""

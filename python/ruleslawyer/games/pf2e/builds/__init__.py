"""Builds: what a Pathfinder character may take, and when."""

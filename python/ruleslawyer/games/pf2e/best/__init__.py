"""Pathfinder’s part of `best`: the pool, its limits, and what each item could change."""

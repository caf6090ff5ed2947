"""Pathfinder 2e, as Foundry VTT models it."""

"""Pathfinder's part of `play`: reading a scene, and answering what its rules ask about creatures."""

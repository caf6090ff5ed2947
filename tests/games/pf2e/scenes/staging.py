"""Plays scenes that are written out in a test, on the starter content."""

from playing import play_scene


def play(creatures, *events, seed=0, **fields):
    """A creature is its entry in the file, or just its document."""
    entries = {who: each if "file" in each else {"file": each} for who, each in creatures.items()}
    return play_scene("pf2e", entries, events, seed, fields)

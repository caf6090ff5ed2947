"""Damage rolls: of Strikes, of spells, and those written in an item’s description."""

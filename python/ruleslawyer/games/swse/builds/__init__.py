"""Saga's feats, talents and classes as things to take, level by level."""

"""Hands the formulas of features to the core's evaluation, with their names bound to the state of a scene."""

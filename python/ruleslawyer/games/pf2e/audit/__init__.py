"""Pathfinder's side of an audit: the survey of its content, and the checks that know its rules."""

"""What every game is translated into: conditions, expressions, writes and the lines of a statistic.

These are descriptions only. Nothing here computes a value or tests a condition; the encodings do.
"""

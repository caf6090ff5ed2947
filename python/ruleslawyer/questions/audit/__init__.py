"""Questions about content as a whole: its faults, its dependencies and its overlaps."""

"""The statistics of a 5e creature, for `sheet`, `why` and `odds`."""

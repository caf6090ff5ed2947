"""Stat blocks in the shape of the SRD's monsters, translated into creature files of our own."""

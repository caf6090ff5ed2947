"""Translates the published cards, whose every field is printed text, into our format."""

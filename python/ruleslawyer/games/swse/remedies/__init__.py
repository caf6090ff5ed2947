"""The changes that a Saga table allows."""

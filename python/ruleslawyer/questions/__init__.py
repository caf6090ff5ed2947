"""The questions that users ask. Each puts a prepared creature to the solver and returns a typed answer."""

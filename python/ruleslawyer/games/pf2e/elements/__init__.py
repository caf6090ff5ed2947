"""Rule elements: for each key, its schema and its translation into the model."""

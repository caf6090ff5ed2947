"""Statistics: which domains, options and built-in modifiers each one has."""

"""The kinds of event. Each module lists its own in `EVENTS`."""

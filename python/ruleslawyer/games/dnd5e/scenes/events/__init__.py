"""The kinds of event, by topic. Each module lists its own in `EVENTS`."""

"""A read-only LevelDB reader. It takes no lock and writes nothing, so Foundry may have the database open."""

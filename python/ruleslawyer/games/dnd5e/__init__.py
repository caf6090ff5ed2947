"""D&D 5e creatures, whose features are triggers, postfix conditions and effects."""

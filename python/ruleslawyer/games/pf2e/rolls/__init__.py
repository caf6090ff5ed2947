"""Rolls that Foundry saved in chat messages, translated so that the solver can decide them again."""

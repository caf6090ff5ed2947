"""Checks of form: content that Foundry refuses, ignores or cannot find."""

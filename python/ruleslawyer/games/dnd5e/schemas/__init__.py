"""The shapes of features and creatures."""

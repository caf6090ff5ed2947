"""The games. Each one reads its own documents and translates them into the model."""

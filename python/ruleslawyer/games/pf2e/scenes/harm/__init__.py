"""The arithmetic of damage in a scene, and what evaluation says of those who deal and take it."""

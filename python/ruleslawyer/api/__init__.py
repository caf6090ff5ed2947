"""Load content and creatures once, then ask any number of questions."""

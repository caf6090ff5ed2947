"""pydantic schemas for Saga’s rules, its content and our character file."""

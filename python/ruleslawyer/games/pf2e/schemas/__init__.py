"""pydantic schemas for Foundry's actors and items. Those of rule elements are in `elements/`."""

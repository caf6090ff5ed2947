"""How each kind of property in `kb/pf2e/tables/alterations.yaml` is changed on an item."""

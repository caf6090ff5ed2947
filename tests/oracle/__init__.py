"""A second reading of how Foundry evaluates rules, in plain Python. Only the tests here import the product."""

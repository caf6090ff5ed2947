"""The checks of whether predicates can hold, and of options that nothing sets or reads."""

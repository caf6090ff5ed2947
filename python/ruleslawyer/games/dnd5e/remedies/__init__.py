"""What could be otherwise at the table, for a 5e creature."""

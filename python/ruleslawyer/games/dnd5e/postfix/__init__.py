"""The postfix language of formulas and conditions."""

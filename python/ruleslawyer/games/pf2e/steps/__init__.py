"""The steps of data preparation that the game performs itself, between the phases of rules."""

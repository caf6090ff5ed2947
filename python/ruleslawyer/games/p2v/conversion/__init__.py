"""Makes a card of a Pathfinder creature. The rulings are in `encodings/p2v/conversion/`."""

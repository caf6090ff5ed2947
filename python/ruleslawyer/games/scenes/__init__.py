"""What the games share for playing scenes: their contract with the referee, the file, and the dice."""

"""Path 2 Victory, a skirmish game played with creature cards."""

"""Alpha Strike, as the game on the table."""

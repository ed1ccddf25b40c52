"""What the game and the studio both show."""

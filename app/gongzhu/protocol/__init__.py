"""What the game and the server say to each other."""

"""Importing bundles and decks, for the game and the studio."""

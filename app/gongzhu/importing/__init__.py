"""Turns bundles, and the decks that people already own, into skins. `install` is the way in."""

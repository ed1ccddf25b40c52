"""The home screen, the welcome and the list of lessons."""

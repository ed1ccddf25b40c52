"""The lessons, and the mode that plays them."""

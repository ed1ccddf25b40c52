"""The models that a skin is made of."""

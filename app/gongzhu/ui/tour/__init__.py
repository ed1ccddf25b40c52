"""The tour’s screens."""

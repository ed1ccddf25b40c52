"""A profile's statistics, history, collection and achievements."""

"""Cuts a skin down to what its cards and its background show, so that an export gives nothing else away."""

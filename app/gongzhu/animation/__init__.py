"""Plays effect data on graphics items."""

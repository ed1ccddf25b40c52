"""Ranked play, against a server."""

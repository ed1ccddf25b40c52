"""The daily deal's window."""

"""The widgets that lie on the table."""

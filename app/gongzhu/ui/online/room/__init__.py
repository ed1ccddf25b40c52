"""Getting a seat with friends, the lobby, and what a room adds to the table."""

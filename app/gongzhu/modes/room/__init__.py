"""Playing with friends, from one seat in a room."""

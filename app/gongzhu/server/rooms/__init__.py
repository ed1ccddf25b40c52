"""Rooms. `room` is the value; `lobby`, `play` and `timing` are its pure transitions; `service` runs requests."""

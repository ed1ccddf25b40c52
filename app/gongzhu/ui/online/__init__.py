"""The leaderboards, and joining or hosting a server."""

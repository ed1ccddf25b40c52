"""The leaderboards, joining or hosting a server, and playing with friends."""

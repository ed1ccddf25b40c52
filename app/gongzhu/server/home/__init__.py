"""The server that a game hosts: TLS for those who hold its invitation, and a plain port for phones."""

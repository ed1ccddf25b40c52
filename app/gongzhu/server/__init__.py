"""The server: it deals ranked deals, plays three seats of each, keeps the boards, and holds rooms."""

"""The server: it deals ranked deals, plays three seats of each, and keeps the boards."""

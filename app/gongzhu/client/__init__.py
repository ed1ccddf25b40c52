"""Talking to a server, and hosting one."""

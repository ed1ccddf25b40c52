"""The catalogue of parts, and the user's library: installing skins and keeping their versions."""

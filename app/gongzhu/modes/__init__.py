"""The ways of playing. A mode is the one owner of what is being played, and has no widgets."""

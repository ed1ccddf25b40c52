"""Playing the puzzles."""

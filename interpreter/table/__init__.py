"""People at a game: who sits where, undo, pacing, and what each seat is shown, as plain data."""

"""The search for a game that breaks a rulebook."""

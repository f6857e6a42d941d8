"""Checks rulebooks: warnings, examples, and the search for a game that breaks them."""

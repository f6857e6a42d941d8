"""Checks a rulebook by playing it: its examples, its secrets, and the search for a game that breaks it."""

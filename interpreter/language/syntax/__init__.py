"""Turns the text of a script into a tree."""

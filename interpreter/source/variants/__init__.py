"""Joins a rulebook's files, and applies its variants in order."""

"""The examples that a rulebook holds."""

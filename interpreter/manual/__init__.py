"""A rulebook as people read it: composed from its names and texts, marked against its base, then laid out."""

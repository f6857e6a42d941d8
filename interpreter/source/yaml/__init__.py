"""Turns text into nodes that know their place, and explains YAML that is written wrongly."""

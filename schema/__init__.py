"""JSON Schema for rulebooks, variants and saves."""

"""Games on a terminal: one presenter, drawn full-screen or line by line."""

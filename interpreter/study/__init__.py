"""Many games between bots: playing them, counting them, and saying what the counts do and do not show."""

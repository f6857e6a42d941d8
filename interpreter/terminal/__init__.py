"""Draws what the table gives, full-screen or line by line, and sends back choices."""

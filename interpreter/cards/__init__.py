"""Cards for a real table: what each shows, what a variant adds to the box, and sheets to cut out."""

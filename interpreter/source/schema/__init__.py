"""What may stand at each place in a rulebook, and what to say of a document that does not fit."""

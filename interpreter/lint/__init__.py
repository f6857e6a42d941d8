"""What is legal in a rulebook but surely not meant, judged without playing."""

"""The shipped rulebooks: a folder a game, with its variants inside."""

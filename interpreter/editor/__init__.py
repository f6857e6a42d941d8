"""Help while a rulebook is typed: the language server, and the watching of files that `validate --watch` shares."""

"""How much a rulebook may ask of the reader. Each limit is far above real use, so that a stranger's file is safe."""

FILE_BYTES = 2_000_000
TOTAL_BYTES = 8_000_000
FILES = 100
NESTING = 40  # lists and tables inside one another, and the parts of a path
NODES = 300_000  # keys and values in all files together, with every alias written out
ALIASED_CHARACTERS = 2_000_000
OPERATIONS = 2_000  # paths removed, changed and added
FINDINGS = 100
REPEATED_FINDINGS = 1_000  # not shown, but each takes time to word
REPARSED_CHARACTERS = 6_000_000  # spent on finding the causes of one file's YAML errors

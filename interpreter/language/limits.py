"""How large a rulebook and its calculations may grow. Each is far above what real games use."""

PLAYERS = 20
THINGS = 5_000
BOARD_SIDE = 52
LIST_LENGTH = 10_000
OPTIONS = 20_000
NUMBER = 1_000_000_000
SCRIPT_NESTING = 40
LIKE_DEPTH = 20
STEPS = 1_000_000  # between two decisions
COMPILED_LINES = 400_000
DECISIONS_IN_A_RULE = 300  # places in one rule, with its hooks, that may ask someone

"""The map of what a bot keeps while it thinks. Imagined play logs nothing, so the larger parts take the log's place."""

from .memory import LOG, STREAM_SIZE, THOUGHT

# What the host says of the rulebook: see compiler/bot_hints.py. EFFECTS is a list of actions, each with its number.
SOURCES, AIMS, NESTING_POINTS, OWN_NUMBERS, STANDING_NUMBERS, HIDDEN_KINDS, HIDDEN_PILES = range(THOUGHT, THOUGHT + 7)
SCORED_ENDINGS, HAS_STANDING, HAS_ADVICE, HAS_SECRETS, IS_COOPERATIVE, EFFECTS = range(THOUGHT + 7, THOUGHT + 13)
ALSO_PRIVATE = 2  # HAS_SECRETS, where they are not only the faces of things
# What is known of an option's source. Its prompt's number follows these bits.
RATED, GUIDED, LASTS, IS_LAID, NAMES_A_CELL, IS_ANSWER, IS_SECRET, REOPENS = 1, 2, 4, 8, 16, 32, 64, 128
TRAIT_BITS = 8

# What the host sets for one decision. With a HORIZON, `standing` is asked after so many turns.
PHASE, THOUGHT_SEED, THRIFT, MOST_PLAYED, RACING, HAS_DEFAULT, HORIZON = range(THOUGHT + 13, THOUGHT + 20)
ROUNDS_LEFT, IS_NEW_WORLD = range(THOUGHT + 20, THOUGHT + 22)  # in the world at hand
STARTING_TRIAL, STARTING_SURVEY, STARTING_SEARCH, IN_RACE, SEEKING_WIN, SEEKING_SAFETY, DECIDED, WANTS_WORLD = range(8)

THINKER, IS_SEARCH, IS_SURVEY, TURN_OF, IS_PAIRED, WORLD_SEED, WORK_DONE, MOST_WORK = range(THOUGHT + 22, THOUGHT + 30)
PLAYED, CANDIDATE_COUNT, DEFAULT, CURSOR, ROUND, MOST_ROUNDS, STAGE, ENTRANTS = range(THOUGHT + 30, THOUGHT + 38)
IS_SPOILT, KEEPS_ALL, LOWEST, HIGHEST, LOWEST_SCORE, HIGHEST_SCORE = range(THOUGHT + 38, THOUGHT + 44)
FIRST_FIT, THREAT, WAS_LUCK, PATH_LENGTH, PLACED_COUNT, GENERATION = range(THOUGHT + 44, THOUGHT + 50)
HAS_HOPE, GIVES_UP = range(THOUGHT + 50, THOUGHT + 52)
BOT_STREAM = THOUGHT + 64
DEAL_STREAM = BOT_STREAM + STREAM_SIZE
NODES = DEAL_STREAM + STREAM_SIZE  # by seat
SEAT_RESULTS = NODES + 32
PATH = SEAT_RESULTS + 32
PLACEMENTS = THOUGHT + (1 << 11)
CANDIDATES = THOUGHT + (1 << 13)
CANDIDATES_END = THOUGHT + (1 << 18)

# A candidate. Its leads are over the default, in the same worlds. C_ANSWER is for the question that it may raise.
C_LATEST, C_PLAYED, C_TOTAL, C_LEAD, C_SQUARES, C_RANK, C_ANSWER, C_ONLY_COSTS, C_STAKE, C_IS_IDLE, C_OPTION = range(11)

STATE_ROOM = 1 << 17
TREE = LOG
WORLD = TREE + (1 << 19)
AFTER = WORLD + STATE_ROOM  # a state just after a move
TRUE_GAME = AFTER + STATE_ROOM
ORDER = TRUE_GAME + STATE_ROOM  # of the candidates, with those still in the race first
EXCHANGEABLE = ORDER + (1 << 15)  # lists of things that may change places, up to an empty one
GROUP_OF = EXCHANGEABLE + (1 << 14)  # by thing, the address of its list or 0
WEIGHTS_OF = GROUP_OF + (1 << 13)  # by zone, 0 or the address of a weight for each thing
WEIGHTS_END = ORDER + STATE_ROOM

"""The map of the block of 64-bit words in which a game is played.

`none` and `no` are 0. A list is the address of its length, which its items follow; it never changes. A table is the
list of its keys, followed by their values. The word before it is the same for tables with the same rows.
"""

from dataclasses import dataclass

Memory = memoryview

# Registers. The word at EMPTY is always 0, so that address is the empty list.
EMPTY, STATUS, FIRST_DETAIL, SECOND_DETAIL, THIRD_DETAIL, MODES, FUEL, DEPTH, ANSWER = range(9)
HEAP_TOP, BUILD_TOP, OPTIONS_TOP, LOG_TOP, LOOKS_TOP, ARENA_TOP, TRACE_LENGTH = range(9, 16)
EPOCH, ARENA_EPOCH, PLACES_VERSION, SPENT = range(16, 20)
STEPS_OF_A_MOVE = 20  # what each adds to SPENT, besides the steps that its rules take

# Regions, each of which ends where the next begins.
MESSAGE = 32  # what is being hashed
DIGEST = MESSAGE + 16
CHOSEN = DIGEST + 16  # the option that was taken
TRACE = CHOSEN + 256  # the lines that a fault has passed through
VERSIONS = TRACE + 2048  # how often each attribute, zone and entry has changed
MEMO = 1 << 13
ARENA = MEMO + (1 << 16)  # lists that memoised values gave
COUNTS = ARENA + (1 << 18)  # for each watched site, how often it has run and whether the watcher has had enough
TOUCHED = COUNTS + (1 << 17)  # whether each thing has moved
BUILD = TOUCHED + (1 << 13)  # items of the lists that are being made
LOOKS = BUILD + (1 << 19)
OPTIONS = LOOKS + (1 << 18)
LOG = OPTIONS + (1 << 20)  # events that the host has not fetched yet
PLAYOUTS = LOG + (1 << 20)  # what a run of many games or moves keeps between them
THOUGHT = PLAYOUTS + (3 << 18)  # see thinking.py
HEAP = THOUGHT + (1 << 18)  # lists that last until the next decision
STATE = HEAP + 9_000_000  # the game, which is all that a copy holds; long lists run out of steps before they get here
CONSTANTS = STATE + (1 << 21)
SIZE = 1 << 24

# A stream of chance: its seed's text, how many blocks it has hashed, and what is left of the last, in limbs.
SEED, SEED_LENGTH, BLOCKS, LIMB_COUNT, LIMBS, STREAM_SIZE = 0, 16, 17, 18, 19, 32

# Every game starts with these. Its rulebook's own state follows, then the waiting rules, then its attributes' lists.
CHANCE = STATE
END, TOP, ASKED, PLAYERS, CLOCKWISE, DEAF, DRAWING_FOR = range(STATE + STREAM_SIZE, STATE + STREAM_SIZE + 7)
# Both are 0 in a true game. The end of a `together` block counts ENDS_LEFT down; while it is 1, only SOLO takes part.
ENDS_LEFT, SOLO, OWN_STATE = range(DRAWING_FOR + 1, DRAWING_FOR + 4)

# The bits of MODES.
RECORDING, WATCHING, PROBING, SCRIPTED, SUPPOSING = 1, 2, 4, 8, 16

# Why the code has stopped. The rest are faults.
ASKING, ENDED, FINISHED, HOST_FAILED = range(4)
NONE_NEEDED, ABSENT_SEAT, DIVISION, NO_ITEM, EMPTY_LIST, NO_ROW, NOT_IN_CIRCLE, OFF_THE_BOARD = range(4, 12)
CELL_TAKEN, SECOND_IN_SINGLE, PICK_FROM_BOX, DICE_AMOUNT, NO_SPARE, NO_OPTIONS, BROKEN_INVARIANT = range(12, 19)
TOO_LONG, TOO_LARGE, TOO_MANY_OPTIONS, TOO_DEEP, OUT_OF_STEPS, OUT_OF_ROOM, CANNOT_BECOME = range(19, 26)

# What the code may ask of the host.
FETCH_LOG, WATCH, PROBE, PICK, ROLL, SHUFFLE = range(6)
SUPPOSE_IDENTITY, SUPPOSE_LOCATION, SUPPOSE_ACTIVE, SUPPOSE_VALUE = range(6, 10)

# The events that have the same shape in every rulebook. Others go by the number of the term that logs them.
MOVED, PLACED, SHUFFLED, REVEALED, BECAME, HUSHED, WRITTEN, SIGHTED = range(-8, 0)

ACTIVE, SINGLE = 1, 2  # the bits of a zone's traits


@dataclass
class Layout:
    """Where one rulebook keeps its arrays. They are constants to the machine code."""

    # In the state, by thing. A zone is a chain of its things.
    where: int = 0
    next: int = 0
    previous: int = 0
    cell: int = 0
    acting_as: int = 0
    # By zone.
    first: int = 0
    last: int = 0
    size: int = 0
    sees: int = 0  # a bit for each seat that sees into it; after the last zone's, whether masked code sees all
    usual_sees: int = 0  # the same without what was revealed; a constant unless some zone's viewers change
    # The things that have an entry's abilities are a chain of `2 * thing`, plus 1 if it only acts as the entry.
    first_present: int = 0
    next_present: int = 0
    occupant: int = 0
    stack: int = 0

    # Among the constants.
    entry_of: int = 0
    abilities: int = 0  # by entry, its number if it has any
    entry_slot: int = 0  # by thing, the address of the entry that it is now; 0 if no thing can become another
    owner_slot: int = 0  # by thing, the address of its `owner` if it is a piece
    can_hide: int = 0
    owners: int = 0
    traits: int = 0
    zone_version: int = 0
    entry_version: int = 0
    first_thing: int = 0  # by entry
    copies: int = 0
    x_of: int = 0  # by cell
    y_of: int = 0
    by_position: int = 0  # the cell at each x and y
    by_place: int = 0  # and at each file and rank
    ways: int = 0  # by direction
    routes: int = 0
    line_ways: int = 0  # a list of the directions in which lines run
    list_attributes: int = 0  # a list of: address, how many, nesting, whether constants may be shared

    # Sizes.
    zones: int = 0  # and the number of one more, which is always empty
    entries: int = 0
    shape: int = 0
    cells: int = 0
    files: int = 0
    ranks: int = 0
    width: int = 0
    height: int = 0
    diagonals: int = 0
    option_size: int = 0  # an option is its source's number, then its handles


L = Layout()  # Each rulebook's code gets its own in place of this one.

"""The functions that the kernel calls, and that the compiler writes for each rulebook."""

from .memory import Memory


def resume(m: Memory, point: int) -> int:
    """Goes on with the rule that waits at this point, whose frame is on top, until it returns."""
    raise NotImplementedError


def rate(m: Memory, option: int) -> int:
    """The advice's rating for the option at this address."""
    raise NotImplementedError


def play_game(m: Memory) -> int:
    """The rule `game`."""
    raise NotImplementedError


def invariants_hold(m: Memory) -> int:
    """Those that follow no rule."""
    raise NotImplementedError


def write_measures(m: Memory, at: int) -> int:
    raise NotImplementedError


def standing(m: Memory, seat: int) -> int:
    """The advice's in hundredths, as the seat sees the game."""
    raise NotImplementedError


def advised_choice(m: Memory, stream: int) -> int:
    """`by_advice_or_trial`; or just `best_rated`, which is far less to compile, if every option has advice."""
    raise NotImplementedError


def reopen(m: Memory, window: int) -> int:
    """Drops the waiting rules, and starts the loop that offers this window, with the arguments that it has now."""
    raise NotImplementedError


def forget(m: Memory, thing: int) -> int:
    """Makes a thing that can be hidden as it was printed."""
    raise NotImplementedError

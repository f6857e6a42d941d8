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
    """The advice's, as the seat sees the game."""
    raise NotImplementedError

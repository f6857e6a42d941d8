"""The one source of chance."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from hashlib import blake2b
from itertools import accumulate
from struct import Struct
from typing import Protocol, TypeVar

from ..compiler.kernel.draws import LIMB_BITS
from ..compiler.kernel.memory import LIMBS, SEED_LENGTH, STREAM_SIZE

T = TypeVar("T")
LOW = 1 << 80  # with this much left, a draw is fair to one part in 2**60
FULL = 1 << 512
WEIGHTS = 1 << 16
STREAM = Struct(f"{8 * SEED_LENGTH}s{STREAM_SIZE - SEED_LENGTH}q")
FRESH_STREAM = Struct(f"{8 * SEED_LENGTH}sq{8 * (STREAM_SIZE - SEED_LENGTH - 1)}x")
LONGEST_SEED = 100  # bytes, which leaves room in one block of the hash for a number


class Chance(Protocol):
    """What a game asks of chance. Examples, saves and exact counts each bring their own."""

    def pick(self, items: Sequence[T]) -> T | None: ...
    def roll(self, faces: Sequence[int], amount: int) -> tuple[int, ...]: ...
    def shuffled(self, things: Sequence[int]) -> list[int]: ...
    def copy(self) -> Chance: ...


class SeededChance:
    """Draws from BLAKE2 hashes of the seed, so every platform and Python version deals alike. Its state is tiny."""

    __slots__ = ("_blocks", "_entropy", "_seed")

    def __init__(self, seed: int | str) -> None:
        self._seed, self._blocks, self._entropy = seed, 0, 0

    def _refill(self) -> int:
        self._blocks += 1
        return int.from_bytes(blake2b(f"{self._seed}/{self._blocks}".encode()).digest()) | FULL

    def below(self, limit: int) -> int:
        entropy = self._entropy
        self._entropy, drawn = divmod(entropy if entropy > LOW else self._refill(), limit)
        return drawn

    def weighted(self, shares: Sequence[float]) -> int:
        """An index. Any share above 0 has some chance."""
        scale = WEIGHTS / max(shares)
        ends = list(accumulate(int(share * scale) + bool(share) for share in shares))
        return bisect(ends, self.below(ends[-1]))

    def pick(self, items: Sequence[T]) -> T | None:
        return items[self.below(len(items))] if items else None

    def roll(self, faces: Sequence[int], amount: int) -> tuple[int, ...]:
        return tuple([faces[self.below(len(faces))] for _ in range(amount)])

    def shuffled(self, things: Sequence[T]) -> list[T]:
        left, below = list(things), self.below
        return [left.pop(below(size)) for size in range(len(left), 0, -1)]

    def copy(self) -> SeededChance:
        twin = SeededChance(self._seed)
        twin._blocks, twin._entropy = self._blocks, self._entropy
        return twin

    def stream(self) -> bytes:
        """As the kernel keeps it. Empty if the seed is too long for that."""
        if not (stream := fresh_stream(self._seed)) or not self._blocks:
            return stream
        count = -(-self._entropy.bit_length() // LIMB_BITS)
        limbs = [self._entropy >> LIMB_BITS * at & (1 << LIMB_BITS) - 1 for at in range(STREAM_SIZE - LIMBS)]
        return STREAM.pack(*FRESH_STREAM.unpack(stream), self._blocks, count, *limbs)

    @classmethod
    def from_stream(cls, memory: bytes) -> SeededChance:
        text, length, blocks, count, *limbs = STREAM.unpack_from(memory)
        chance = cls(text[: length - 1].decode())
        chance._blocks, chance._entropy = blocks, sum(limb << LIMB_BITS * at for at, limb in enumerate(limbs[:count]))
        return chance


def fresh_stream(seed: int | str) -> bytes:
    text = f"{seed}/".encode()
    return FRESH_STREAM.pack(text, len(text)) if len(text) <= LONGEST_SEED else b""

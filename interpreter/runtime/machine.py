"""A rulebook's compiled code, with what the runtime keeps beside it."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache, partial
from struct import Struct
from typing import Any, NamedTuple, TypeVar

from ..compiler import Compiler
from ..compiler.entry_points import value_entry
from ..compiler.executable import Entry, Executable
from ..compiler.kernel.host_moves import COUNT_BITS, KEY_BITS, KEYS_AT, SEAT_BITS
from ..compiler.kernel.memory import CHOSEN, HEAP, OPTIONS
from ..language import ops
from ..language.model import Action, Prompt, Site
from ..language.terms import Routine, Term
from ..language.typecheck import Checker
from ..language.types import NUMBER, Type
from .event_reader import read_events
from .events import BEGINNING, started
from .options import Decision, Option, part_types
from .snapshot import Snapshot
from .values import scalar

T = TypeVar("T")
K = TypeVar("K")
OPTIONS_KEPT, OUTLINES_KEPT = 200_000, 5_000


class Cache(dict[K, T]):
    """Makes what it lacks, and starts afresh when it is full."""

    def __init__(self, make: Callable[[K], T], most: int) -> None:
        self._make, self._most = make, most

    def __missing__(self, key: K) -> T:
        if len(self) >= self._most:
            self.clear()
        return self.setdefault(key, self._make(key))


class Value(NamedTuple):
    """A compiled value. `types` are those of the seat and its arguments, which `pack` writes if none is a list."""

    entry: Entry
    is_masked: bool
    types: tuple[Type, ...]
    pack: Callable[..., None] | None


class Machine:
    def __init__(self, checker: Checker, watched: Callable[[Site], bool] | None = None, assured: bool = False) -> None:
        self.checker, self.model = checker, checker.model
        compiler = self.compiler = Compiler(self.model, watched, assured)
        self.storage, self.probes, self.executable = compiler.storage, compiler.probes, Executable(compiler)
        self.seats = tuple(self.model.things[seat].id for seat in self.model.kinds["player"].things)
        self.zones = [zone for zone, _ in self.model.numbered_zones]
        self._size = compiler.layout.option_size
        self.chosen_bytes = slice(8 * CHOSEN, 8 * (CHOSEN + self._size))
        self.first_link = BEGINNING, started, self.model.rules["game"].routine, True, None
        self.decision_class: type[Decision] = type(
            "Decision", (Decision,), {"__slots__": (), "reader": self.arguments_in}
        )
        self.read_events = partial(read_events, self.storage)
        self.options = Cache(self._option_of, OPTIONS_KEPT)
        self.outlines = Cache(self._outline, OUTLINES_KEPT)
        self._derived: dict[Hashable, Any] = {}
        self.values: dict[tuple[Routine, bool], Value] = {}

    @cached_property
    def move(self) -> Entry:
        """It needs no constants that came after the game's first move, so `choose` does not look for new ones."""
        return self.compile_play()

    def compile_play(self) -> Entry:
        """Writes the code of all the rules that play can reach, unless that has been done."""
        return self.executable.entry("make_move", needs=["resume"])

    @cached_property
    def terms_of_play(self) -> list[Term]:
        routines = self.model.routines_of_play
        reached = {each for routine in routines for each in (routine, *self.compiler.analysis.reached_from(routine))}
        return [term for routine in reached for term in routine.body.walk()]

    @cached_property
    def has_secrets(self) -> bool:
        """Whether a seat can fail to know anything of the game: a hidden thing, what is private, or what was picked."""
        return (
            bool(self.model.hidden_kinds)
            or self.model.has_privacy
            or any(ops.applies(term, "pick") for term in self.terms_of_play)
        )

    def script(self, routine: Routine) -> Entry:
        compiler = self.compiler
        return self.executable.entry(routine, lambda name: compiler.changing_entry(name, compiler.script_call(routine)))

    def edit(self, function: str, arguments: int) -> Entry:
        """A function of the kernel that changes the game."""

        def write(name: str) -> str:
            given = (f"m[{HEAP + 1 + index}]" for index in range(arguments))
            return self.compiler.changing_entry(name, f"{function}({', '.join(['m', *given])})")

        return self.executable.entry(("edit", function), write)

    def value(self, routine: Routine, is_for_referee: bool) -> Value:
        with self.executable.lock:
            masked = not is_for_referee or self.compiler.analysis.mentions_viewer(routine)
            entry = self.executable.entry(
                (routine, masked), lambda name: value_entry(self.compiler, name, routine, masked)
            )
        types = (NUMBER, *(each.type for each in routine.parameters))
        pack = None if any(each.item for each in types) else Struct(f"{len(types) + 1}q").pack_into
        return self.values.setdefault((routine, is_for_referee), Value(entry, masked, types, pack))

    def as_value(self, term: Term, label: str = "an expression") -> Routine:
        with self.executable.lock:
            return self.compiler.as_value(term, label)

    def derived(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that is worked out from the rulebook alone, when it is first needed."""
        if key not in self._derived:
            with self.executable.lock:
                if key not in self._derived:
                    self._derived[key] = make()
        found: T = self._derived[key]
        return found

    def option(self, source: Action | Prompt, handles: tuple[Any, ...]) -> Option:
        words = [self.storage.number(source), *(handle or 0 for handle in handles)]
        return self.options[array("q", words + [0] * (self._size - len(words))).tobytes()]

    def options_in(self, words: tuple[int, ...]) -> tuple[Option, ...]:
        """From the value of a window's `gather`."""
        records = _unpacker(f"{8 * self._size}s", len(words) // self._size)(array("q", words))
        return tuple(map(self.options.__getitem__, records))

    def arguments_in(self, memory: bytes) -> tuple[Any, ...]:
        return Snapshot(self.compiler, memory).arguments()

    def _option_of(self, record: bytes | int) -> Option:
        """By its words, or by its key."""
        if isinstance(record, int):
            bits = KEY_BITS // self._size
            words = [record >> bits * at & (1 << bits) - 1 for at in reversed(range(self._size))]
            return self.options[array("q", words).tobytes()]
        number, *words = memoryview(record).cast("q")
        source = self.storage.objects[number]
        return Option(self.model, source, tuple(map(scalar, words, part_types(source))), record)

    def _outline(self, word: int) -> tuple[Prompt, int, str, Callable[..., tuple[Any, ...]], int]:
        """The prompt, the player and the seat; then what reads the options' keys or records, and from which byte."""
        rest, has_keys = divmod(word, 2)
        rest, count = divmod(rest, 1 << COUNT_BITS)
        point, player = divmod(rest, 1 << SEAT_BITS)
        unpack = _unpacker("q" if has_keys else f"{8 * self._size}s", count)
        return (
            self.compiler.listing.prompts[point],
            player,
            self.seats[player - 1],
            unpack,
            8 * (KEYS_AT if has_keys else OPTIONS),
        )


@lru_cache(maxsize=500)
def _unpacker(item: str, count: int) -> Callable[..., tuple[Any, ...]]:
    return Struct(f"{count}q" if item == "q" else item * count).unpack_from

"""Links a rulebook's compiled code to the runtime, and compiles whatever else is asked for later."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from threading import RLock
from typing import Any, TypeVar

from .. import limits
from ..compiler import Compiler
from ..compiler.listing import Resumption
from ..language import ops
from ..language.model import Action, Attribute, Prompt, Question, Site
from ..language.secrecy import Probes
from ..language.terms import Routine, Term
from ..language.typecheck import Checker
from ..language.types import Type
from ..messages import Message
from . import operations
from .errors import GameOver, Mistake, Violation
from .events import BEGINNING, Find, Line, Note
from .options import Decision, Option, handle_of, plain
from .places import Places
from .secrets.looks import quote
from .state import State

Compiled = Callable[..., Any]
T = TypeVar("T")


class Machine:
    def __init__(
        self, checker: Checker, base: type[State], watched: Callable[[Site], bool] | None = None, assured: bool = False
    ) -> None:
        self.checker, self.model = checker, checker.model
        compiler = self.compiler = Compiler(self.model, watched, assured)
        self.probes = Probes(self.model)
        actions = [action for window in self.model.windows.values() for action in window.actions]
        try:
            compiler.entry_point(self.probes.routine(self.model.rules["game"].routine))
            runs = {
                action: compiler.option_handler(
                    action.window.variables, self.probes.routine(action.routine, *filter(None, [action.this])), False
                )
                for action in actions
            }
        except RecursionError:
            raise compiler.too_large() from None
        self.places = Places(compiler)
        self.seats = tuple(self.model.things[seat].id for seat in self.model.kinds["player"].things)
        self.resumptions: dict[Compiled, Resumption] = {}
        self.raters: dict[Action | Prompt, Callable[..., int]] = {}
        self._memory = operations.Memory()
        self._compiled: dict[Hashable, Compiled] = {}
        self._derived: dict[Hashable, Any] = {}
        self._compiling = RLock()  # Games of one rulebook may be played in several threads.
        self._blanks: dict[int, State] = {}
        self._namespace = self._helpers()
        self._link()
        self._runs: dict[Action | Prompt, Compiled] = {action: self._namespace[name] for action, name in runs.items()}
        self._game_class = self._lay_out(base)

    @cached_property
    def terms_of_play(self) -> list[Term]:
        routines = self.model.routines_of_play
        reached = {each for routine in routines for each in (routine, *self.compiler.analysis.reached_from(routine))}
        return [term for routine in reached for term in routine.body.walk()]

    @cached_property
    def has_secrets(self) -> bool:
        """Whether a seat can fail to know anything of the game: a hidden thing, or what a rule has picked."""
        return bool(self.model.hidden_kinds) or any(ops.applies(term, "pick") for term in self.terms_of_play)

    def _helpers(self) -> dict[str, Any]:
        model, places = self.model, self.places
        functions: list[Any] = [
            *(
                abs,
                len,
                max,
                min,
                tuple,
                dict,
                filter,
                KeyError,
                Decision,
                GameOver,
                Violation,
                Find,
                Line,
                Note,
                *operations.HELPERS,
            ),
            *(places.move, places.move_all, places.place, places.act_as, places.shuffle, places.reveal, places.roll),
            *(places.pick, quote),
            *(places.spare, places.sight, places.mask, places.owner_seen, self._memory.remember),
            *(self.new_option, self.new_options, self.choices, self.row),
        ]
        return {function.__name__: function for function in functions} | {
            "__builtins__": {},
            "board": model.board,
            "OWNER": places.owners,
            "ENTRY": {None: None}
            | {number: thing.entry and thing.entry.number for number, thing in model.things.items()},
        }

    def _link(self) -> None:
        code, listing = self.compiler.flush()
        self._namespace.update(self.compiler.globals)
        exec(code, self._namespace)
        self.resumptions |= {self._namespace[name]: each for name, each in listing.resumptions.items()}

    def _lay_out(self, base: type[State]) -> type[State]:
        """A class with a slot for each part of this game's state, and a `copy` written out for them."""
        lists = {"where"} | ({"cell", "occupant"} if self.model.board else set())
        lists |= {slot for owner, slot in self.compiler.slots.items() if isinstance(owner, Attribute) and owner.kind}
        slots = tuple(self.compiler.slots.values())
        special = {"zones": "list(map(list.copy, g.zones))", "chance": "chance or g.chance.copy()"}
        special["on_probe"] = "None"
        copied = [slot for slot in State.__slots__ + slots if slot not in ("advice_memo", "veil")]
        copies = (special.get(slot) or f"g.{slot}{'.copy()' * (slot in lists)}" for slot in copied)
        lines = [f" twin.{slot} = {code}" for slot, code in zip(copied, copies, strict=True)]
        game_class = type("Game", (base,), {"__slots__": slots, "machine": self, "model": self.model})
        namespace: dict[str, Any] = {"Game": game_class}
        exec("\n".join(["def copy(g, chance=None):", " twin = Game()", *lines, " return twin"]), namespace)
        game_class.copy = namespace["copy"]  # type: ignore[attr-defined]
        return game_class

    def blank(self, players: int) -> State:
        """The game before its first rule has run. It is shared, so copy it."""
        if players in self._blanks:
            return self._blanks[players]
        model, g = self.model, self._game_class()
        g.players, g.seats = tuple(range(1, players + 1)), self.seats[:players]
        g.clockwise = [(), *(g.players[index:] + g.players[:index] for index in range(len(self.seats)))]
        g.zones = [[] for _ in model.numbered_zones]
        g.where = [0, *(thing.starts_in for thing in model.things.values())]
        for number, thing in model.things.items():
            if thing.entry:
                g.zones[thing.starts_in].append(number)
        g.cell = [None] * len(g.where) if model.board else []
        g.occupant = [None] * (len(model.board.cells) + 1) if model.board else []
        g.sees, g.acting_as, g.past, g.known, g.fuel = self.places.sees, {}, BEGINNING, {}, limits.STEPS
        g.decision = g.ended = g.seed = g.watcher = g.on_probe = None
        g.audits = {}
        for owner, slot in self.compiler.slots.items():
            if isinstance(owner, Attribute):
                setattr(g, slot, list(owner.start) if owner.kind else owner.default)
        self.places.register_all(g)
        self._blanks[players] = g
        return g

    def compiled(self, key: Hashable, write: Callable[[], str]) -> Compiled:
        with self._compiling:
            if key not in self._compiled:
                try:
                    name = write()
                except RecursionError:
                    raise self.compiler.too_large() from None
                if name not in self._namespace:
                    self._link()
                self._compiled[key] = self._namespace[name]
        return self._compiled[key]

    def function(self, routine: Routine, masked: bool = False) -> Compiled:
        """`f(game, seat if masked, the routine's parameters)`"""
        return self._compiled.get((routine, masked)) or self.compiled(
            (routine, masked),
            lambda: self.compiler.entry_point(routine if masked else self.probes.routine(routine), masked),
        )

    def as_value(self, term: Term) -> Routine:
        with self._compiling:
            return self.compiler.as_value(term)

    def derived(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that is worked out from the rulebook alone, when it is first needed."""
        if key not in self._derived:
            with self._compiling:
                self._derived[key] = make()
        found: T = self._derived[key]
        return found

    def option(self, source: Action | Prompt, handles: tuple[Any, ...]) -> Option:
        return Option(self.model, source, handles, self._runs.get(source))

    def new_option(self, table: dict[Any, Any], source: Action | Prompt, handles: tuple[Any, ...]) -> Option:
        return self._memory.remember(table, handles or (0,), self.option(source, handles))

    def new_options(
        self, table: dict[Any, Any], action: Action, given: tuple[Any, ...], last: Iterable[Any]
    ) -> tuple[Option, ...]:
        return tuple(self.new_option(table, action, (*given, each)) for each in dict.fromkeys(last))

    def choices(
        self, g: State, table: dict[Any, Option], question: Question, items: Iterable[Any]
    ) -> tuple[Option, ...]:
        if self.model.board and self.model.stands_on_board(question.choice):
            items = [handle_of(self.model, g.cell, thing, question.choice) for thing in items]
        try:
            options = tuple(map(table.__getitem__, items))
        except KeyError:
            options = tuple(table.get(item) or self.new_option(table, question, (item,)) for item in items)
        return options or operations.no_options()

    def row(self, table: dict[Any, Any], key: Any, of: Type) -> Any:
        if key not in table:
            rows = ", ".join(str(plain(self.model, each, of)) for each in table)
            raise Mistake(
                "fault.no-row", table=Message("fault.this-table"), key=str(plain(self.model, key, of)), rows=rows
            )
        return table[key]

"""A game that records its choices and chance as it goes, and can be played again from that record."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from hashlib import sha256
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from ..language.model import BOX, Attribute, Model
from ..messages import Message, RulebookError
from ..runtime.chance import Chance, SeededChance
from ..runtime.game import Game, RuleFault
from ..runtime.options import Option, plain
from ..runtime.rulebook import Rulebook, from_document
from ..runtime.state import Watcher
from ..source.document import from_text
from .save import RULES_LABEL, Draw, Move, Save, SaveError

T = TypeVar("T")
# For each thing, the values that never change and the attributes that do.
_ATTRIBUTES: WeakKeyDictionary[Model, dict[int | None, tuple[dict[str, Any], list[Attribute]]]] = WeakKeyDictionary()


class Diverged(Exception):
    """The rules ask chance for something other than what was recorded."""


class Recorder:
    """Notes what chance gives, or gives what was `recorded`. The stream is drawn either way, so the future is kept."""

    def __init__(self, stream: Chance, recorded: Sequence[Draw] | None = None) -> None:
        self.stream, self.recorded = stream, recorded
        self.draws: list[Draw] = []

    def _draw(self, sort: str, items: Sequence[T], positions: Sequence[int]) -> list[T]:
        if self.recorded is not None:
            kept = self.recorded[len(self.draws)].get(sort) if len(self.draws) < len(self.recorded) else None
            if kept is None or len(kept) != len(positions) or any(each >= len(items) for each in kept):
                raise Diverged
            if sort == "shuffle" and len(set(kept)) < len(kept):
                raise Diverged
            positions = kept
        self.draws.append({sort: list(positions)})
        return [items[position] for position in positions]

    def pick(self, items: Sequence[T]) -> T | None:
        position = self.stream.pick(range(len(items)))
        return None if position is None else self._draw("pick", items, [position])[0]

    def roll(self, faces: Sequence[int], amount: int) -> tuple[int, ...]:
        return tuple(self._draw("roll", faces, self.stream.roll(range(len(faces)), amount)))

    def shuffled(self, things: Sequence[int]) -> list[int]:
        return self._draw("shuffle", things, self.stream.shuffled(range(len(things))))

    def copy(self) -> Chance:
        """Copies of a game are not recorded."""
        return self.stream.copy()

    def finish(self) -> tuple[Draw, ...]:
        if self.recorded is not None and len(self.draws) != len(self.recorded):
            raise Diverged
        return tuple(self.draws)


def fingerprint(game: Game, save: Save) -> str:
    """Part of the save format: it may use the rulebook's ids and state, but nothing that a release can change."""
    model, decision, known = game.model, game.decision, _ATTRIBUTES.setdefault(game.model, {})

    def values(attributes: dict[str, Attribute], thing: int | None) -> dict[str, Any]:
        def read(kept: Iterable[Attribute]) -> dict[str, Any]:
            return {each.id: plain(model, game.get(each, thing), each.type) for each in kept}

        def parts() -> tuple[dict[str, Any], list[Attribute]]:
            kept = [each for each in attributes.values() if not each.for_advice]
            changing = [each for each in kept if each.is_set or each.goes_by_entry]
            return read(each for each in kept if each not in changing), changing

        fixed, changing = known.get(thing) or known.setdefault(thing, parts())
        return fixed | read(changing)

    things: dict[str, Any] = {}
    for number, (zone, owner) in enumerate(model.numbered_zones):
        for position, thing in enumerate(game.zones[number] if number != BOX else ()):
            cell = model.board and game.cell[thing] and model.board.name(game.cell[thing] or 0)
            place = cell or [zone.id, owner and model.things[owner].id, position]
            things[model.things[thing].id] = [place, values(model.things[thing].kind.attributes, thing)]
    state = {
        "rules": save.format_1_digest or save.rules.digest,
        "seed": save.seed,
        "state": values(model.state, None),
        "players": [values(model.kinds["player"].attributes, player) for player in game.players],
        "things": things,
        "decision": decision and [decision.seat, sorted(option.text for option in decision.options)],
        "ending": game.ended and game.ended[0].id,
    }
    return sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()


class Recording:
    """`states[n]` is the game after n moves. None of them ever changes, so a fault or Ctrl-C spoils nothing."""

    def __init__(
        self, book: Rulebook, save: Save, watcher: Watcher | None = None, opening: Sequence[Draw] | None = None
    ) -> None:
        """Starts the game that `save` describes, without its moves."""
        recorder = Recorder(SeededChance(save.seed), opening)
        self.book, self.states = book, [book.start(len(save.seats), save.seed, chance=recorder, watcher=watcher)]
        self.rules, self.seats, self.suspicions, self._watcher = save.rules, save.seats, save.suspicions, watcher
        self.states[0].watcher = None
        self.moves: list[Move] = []
        self._save = replace(save, opening=recorder.finish(), moves=(), format_1_digest="")

    @classmethod
    def reopen(cls, save: Save) -> Recording:
        """Raises SaveError unless the moves lead to the very state that was saved."""

        def refusal(cause: Message) -> SaveError:
            return SaveError(Message("save.altered", cause=cause) if save.format_1_digest else cause)

        try:
            book = from_document(replace(from_text(save.rules.text, RULES_LABEL), arguments=save.rules.arguments))
            recording = cls(book, save, opening=save.opening)
        except (Diverged, RuleFault, ValueError):
            raise refusal(Message("save.opening")) from None
        except RulebookError as error:
            raise refusal(Message("save.rules", detail=error.findings[0].cause)) from None
        for number, move in enumerate(save.moves, 1):
            try:
                decision, option = recording.game.decision, recording.offered(move.option)
                if not decision or not option or decision.seat != move.seat:
                    raise Diverged
                recording.choose(option, move.chance)
                recording.moves[-1] = move  # by which its file knows it
            except (Diverged, RuleFault):
                raise refusal(Message("save.move", number=number, move=f"{move.seat} {move.option}")) from None
        if fingerprint(recording.game, save) != save.state:
            raise refusal(Message("save.state"))
        return recording

    @property
    def game(self) -> Game:
        return self.states[len(self.moves)]

    def fork(self) -> Recording:
        """One that goes on by itself from here."""
        twin = copy(self)
        twin.moves, twin.states = self.moves.copy(), [*self.states[: len(self.moves)], self.game.copy()]
        return twin

    def unstarted(self) -> tuple[Game, Callable[[Game], None]]:
        """The game before its latest move or its start, and what takes a copy of that as far again."""
        if not self.moves:
            seed = self._save.seed
            return self.book.blank(len(self.seats), SeededChance(seed)), lambda game: game.start(seed)
        before, move = self.states[len(self.moves) - 1], self.moves[-1].option
        return before, lambda game: game.choose(move)

    def with_seed(self, seed: int) -> Recording:
        """Another game by the same rules, with the same people and bots."""
        return Recording(self.book, replace(self._save, seed=seed, suspicions=()), self._watcher)

    def save(self) -> Save:
        """Good until the next move: it shares the list of moves, because a copy would cost more with each."""
        state = fingerprint(self.game, self._save)
        finished = self.game.decision is None
        return replace(self._save, moves=self.moves, state=state, finished=finished, suspicions=self.suspicions)

    def offered(self, text: str) -> Option | None:
        options = self.game.decision.options if self.game.decision else ()
        return next((option for option in options if option.text == text), None)

    def choose(self, option: Option, recorded: Sequence[Draw] | None = None) -> None:
        before = self.game
        assert before.decision
        recorder = Recorder(before.chance.copy(), recorded)
        game = before.copy(recorder)
        game.watcher = self._watcher
        game.choose(option)
        game.watcher = None
        before.known, before.audits = {}, {}  # each holds a whole log, and can be worked out again
        move = Move(before.decision.seat, option.text, recorder.finish())
        self.states[len(self.moves) + 1 :] = [game]
        self.moves.append(move)

    def rewind(self, moves: int) -> None:
        self.moves = self.moves[:moves]

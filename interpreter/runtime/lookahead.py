"""Has the kernel think about a decision."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from ..compiler.bot_hints import BotHints
from ..compiler.executable import HAS_LLVM, QUICK, Entry
from ..compiler.kernel import thinking
from ..compiler.kernel.deliberation import ENDLESS, SEED_HALF
from ..compiler.kernel.memory import MODES, OPTIONS
from ..compiler.storage import NUMBERS
from ..language.model import Action
from .chance import SeededChance
from .options import Option
from .playouts import run_a_while
from .position import Position
from .secrets.worlds import World
from .workspace import FREE, Workspace
from .world_supply import WorldSupply, put_world

NEEDS = ("resume", "rate", "standing", "forget")
THRIFT_IN_PYTHON = 100  # Without machine code, a search does so many times less.


def _entry(game: Position) -> Entry:
    return game.machine.executable.entry("think", needs=NEEDS, modes=0)


def hints(game: Position) -> BotHints:
    machine = game.machine
    _entry(game)  # for the code to be written
    key = BotHints, len(game.compiler.listing.points)
    return machine.derived(key, lambda: BotHints(game.compiler, machine.has_secrets))


def bot_registers(game: Position, effects: Mapping[Action, int]) -> list[int]:
    """From SOURCES on. They add to the rulebook's constants, so get them before a workspace."""
    storage = game.machine.storage
    with game.machine.executable.lock:
        pairs = tuple(word for action, effect in effects.items() for word in (storage.number(action), effect))
        return [*hints(game).registers, storage.word(pairs, NUMBERS)]


def by_trial(game: Position, chance: SeededChance, effects: Mapping[Action, int]) -> Option:
    """As the kernel's `by_trial`. Raises NoWorldFound."""
    seed = chance.below(SEED_HALF) * SEED_HALF + chance.below(SEED_HALF)
    with _thought(game, [thinking.STARTING_TRIAL, seed, 1, 0], WorldSupply(game, seed, False), effects) as workspace:
        return _choice(game, workspace)


def by_search(
    game: Position, seed: int, options: Sequence[Option], racing: int, has_favourite: bool, playouts: int | None
) -> Option:
    """The first so many options are played out. Any may be taken to win at once, or not to lose so."""
    thrift = 1 if HAS_LLVM and not game.is_staged else THRIFT_IN_PYTHON
    if thrift == 1 and not playouts:  # In CPython, one playout alone may take longer than compiling.
        _entry(game).promote(QUICK)
    settings = [thinking.STARTING_SEARCH, seed, thrift, playouts or 0, racing, has_favourite]
    with _thought(_offering(game, options), settings, WorldSupply(game, seed, True), {}) as workspace:
        return _choice(game, workspace)


def survey(game: Position, seed: int, options: Sequence[Option], horizon: int) -> list[tuple[int, float]]:
    """For a game with nothing to hide. Gives each option after the first its stake, and its mean lead over that one."""
    piles = (game.zones[pile] for pile in hints(game).hidden_piles)
    supply = partial(put_world, world=World(game, [each for each in piles if each], 0), weights={}, rounds=ENDLESS)
    settings = [thinking.STARTING_SURVEY, seed, 1, 0, len(options), True, horizon]
    with _thought(_offering(game, options), settings, supply, {}) as workspace:
        m, size = workspace.m, thinking.C_OPTION + game.compiler.layout.option_size
        others = range(thinking.CANDIDATES + size, thinking.CANDIDATES + size * m[thinking.CANDIDATE_COUNT], size)
        return [
            (m[at + thinking.C_STAKE], m[at + thinking.C_LEAD] / max(1, m[at + thinking.C_PLAYED])) for at in others
        ]


def _offering(game: Position, options: Sequence[Option]) -> Position:
    assert game.decision
    twin = game.copy()
    twin.decision = game.decision.with_options(tuple(options))
    return twin


@contextmanager
def _thought(
    game: Position, settings: Sequence[int], supply: Callable[[Workspace], None], effects: Mapping[Action, int]
) -> Iterator[Workspace]:
    registers = bot_registers(game, effects)
    entry, workspace = _entry(game), game.at_decision()
    try:
        workspace.put(thinking.SOURCES, [*registers, *settings])
        workspace.m[MODES] = 0
        while (phase := run_a_while(entry, workspace, game.is_staged)) != thinking.DECIDED:
            assert phase >= 0, "the kernel catches every fault of imagined play"
            if phase == thinking.WANTS_WORLD:
                supply(workspace)
        yield workspace
    finally:
        FREE.append(workspace)


def _choice(game: Position, workspace: Workspace) -> Option:
    return game.machine.options[workspace[8 * OPTIONS : 8 * (OPTIONS + game.compiler.layout.option_size)]]

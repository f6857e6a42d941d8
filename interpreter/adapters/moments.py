"""A node of a game's tree with the steps of a choice under way, and what each seat recalls of the way there."""

from __future__ import annotations

from typing import TypeAlias
from weakref import ref

from ..messages import Message
from ..runtime import IllegalChoice, Node
from ..runtime.events import REFEREE
from ..runtime.recall import Recall
from ..runtime.seat_table import SeatTable
from .numbering import Fork, Numbering, Steps

Memory: TypeAlias = "tuple[Recall | None, str, Memory] | None"  # with the latest lines, and those before


class Moment:
    """It never changes. What a seat recalls is worked out when it is first asked for."""

    __slots__ = (
        "__weakref__",
        "_earlier",
        "_later",
        "_memories",
        "_moves_left",
        "_numbering",
        "_step",
        "asked",
        "fork",
        "node",
    )

    def __init__(
        self,
        numbering: Numbering,
        node: Node,
        moves_left: int,
        earlier: Moment | None = None,
        step: int = 0,
        fork: Fork | None = None,
    ) -> None:
        self._numbering, self.node, self._moves_left = numbering, node, moves_left
        self._earlier, self._step = earlier, step
        decision = node.position.decision if moves_left > 0 and not node.event else None
        self.asked = decision.player if decision else 0
        self.fork = fork or (numbering.fork(node.position) if decision else None)
        self._memories: dict[int, Memory] = {}
        self._later: dict[int, ref[Moment]] = {}

    def after(self, step: int) -> Moment:
        """The same one while anyone holds it, since solvers walk a tree many times."""
        if not (later := step in self._later and self._later[step]()):
            self._later[step] = ref(later := self._played(step))
        return later

    def _played(self, step: int) -> Moment:
        node, numbering = self.node, self._numbering
        if self.fork:
            if isinstance(reached := self.fork.after(step), Fork):
                return Moment(numbering, node, self._moves_left, self, step, reached)
            return Moment(numbering, node.after(reached), self._moves_left - 1, self, step)
        if not node.event:
            raise IllegalChoice(Message("choice.game-over"))
        if not 0 <= step < len(node.falls):
            raise IllegalChoice(Message("choice.not-a-fall", text=str(step)))
        return Moment(numbering, node.after(node.falls[step]), self._moves_left, self, step)

    def taken_by(self, seat: int) -> Steps:
        return self.fork.taken if self.fork and seat == self.asked else ()

    def described(self, seat: int = REFEREE) -> str:
        """The table now. At a chance event it is as it was before the move."""
        facts = SeatTable(self.node.position, seat).facts()
        lines = [f"{name} = {text}" for name, text in facts.items()]
        if taken := self.taken_by(self.asked if seat == REFEREE else seat):
            lines.append(f"<steps> = {self._spelt(taken)}")
        if seat != REFEREE:
            return "\n".join([self.node.position.seats[seat - 1], *lines])
        moment = self
        while moment.node.event and moment._earlier:
            step, moment = moment._step, moment._earlier
            lines.append(f"<after> {moment.node.falls[step].value if moment.node.event else self._spelt((step,))}")
        return "\n".join(lines)

    def _spelt(self, steps: Steps) -> str:
        return " ".join(self._numbering.names[step] for step in steps)

    def recalled(self, seat: int) -> str:
        """The seat's information state."""
        pieces, memory = [], self._memory(seat)
        while memory:
            pieces.append(memory[1])
            memory = memory[2]
        return "".join([self.node.position.seats[seat - 1], *reversed(pieces)])

    def _memory(self, seat: int) -> Memory:
        waiting, moment = [], self
        while seat not in moment._memories:
            waiting.append(moment)
            if not moment._earlier:
                break
            moment = moment._earlier
        for moment in reversed(waiting):
            moment._memories[seat] = moment._added_to(
                moment._earlier._memories[seat] if moment._earlier else None, seat
            )
        return self._memories[seat]

    def _added_to(self, memory: Memory, seat: int) -> Memory:
        earlier, recall, lines = self._earlier, memory[0] if memory else None, []
        if earlier and earlier.asked == seat:
            lines.append(f"<step> {self._spelt((self._step,))}")
        if not self.node.event and not (earlier and earlier.node is self.node):
            recall = Recall.of(self.node.position, seat, recall)
            lines += recall.news
            if self.fork and self.asked == seat:
                lines.append(f"<options> {', '.join(map(self._spelt, sorted(self.fork.paths)))}")
        if memory and recall is memory[0] and not lines:
            return memory
        return recall, "".join(f"\n{line}" for line in lines), memory

    def resampled(self, seat: int, seed: int) -> Moment:
        """The seat recalls what it did. The others recall only what is public, and what they see in the new world."""
        if self.node.event:
            raise ValueError(Message("adapter.resample-at-chance"))
        position, taken = self.node.position, self.taken_by(seat)
        memory = self._memory(seat)
        world = Moment(self._numbering, Node(position.resample(position.seats[seat - 1], seed)), self._moves_left)
        while world.fork and len(world.fork.taken) < len(taken):
            reached = world.fork.after(taken[len(world.fork.taken)])
            assert isinstance(reached, Fork)
            world.fork = reached
        world._memories[seat] = Recall.of(world.node.position, seat, memory and memory[0]), "", memory
        return world

    def __deepcopy__(self, memo: object) -> Moment:
        return self

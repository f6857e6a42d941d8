"""Who has used what against whom, as far as a seat's log tells."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..language import ops
from ..language.model import Action, Attribute, Model, Prompt
from ..language.types import PLAYER
from ..runtime.secrets.log import Chose, Record, Said, Told
from .data import Aim, Run
from .labels import Labels
from .record_parts import action_in, named_in

Means = Action | Prompt | Attribute


class Attack(NamedTuple):
    player: int
    target: int
    means: Means


def attacks_in(record: Record, model: Model) -> list[Attack]:
    """An action or an answer that names another player, or a vote for one that comes to light."""
    means: Means
    player: Any
    if isinstance(record, Chose):
        player, means = record.player, record.source
        targets = [value for value, of in named_in(record) if of == PLAYER]
    elif isinstance(record, Said) and (action := action_in(record, model)):
        said = dict(zip(map(ops.variable_of, record.text.terms), record.values, strict=True))
        player, means = said.get(action.window.variables[0]), action
        targets = [said.get(each) for each in action.variables if each.type == PLAYER]
    elif isinstance(record, Told) and record.attribute.kind is model.kinds["player"]:
        player, means, targets = record.thing, record.attribute, [record.value] * (record.attribute.type == PLAYER)
    else:
        return []
    if not isinstance(player, int) or (not isinstance(means, Attribute) and means.tone == "friendly"):
        return []
    return [Attack(player, target, means) for target in targets if isinstance(target, int) and target != player]


class Aims:
    def __init__(self, records: Iterable[Record], labels: Labels) -> None:
        self._labels = labels
        self._means: dict[int, dict[int, Counter[Means]]] = {}
        for record in records:
            for player, target, means in attacks_in(record, labels.wording.model):
                self._means.setdefault(player, {}).setdefault(target, Counter())[means] += 1

    def of(self, player: int) -> list[Aim]:
        return [
            Aim(seat=target, count=means.total(), means=[self._run(*each) for each in means.most_common()])
            for target, means in sorted(self._means.get(player, {}).items())
        ]

    def _run(self, means: Means, count: int) -> Run:
        wording, topic = self._labels.wording, None
        if isinstance(means, Action):
            name, topic = wording.label(means.name), means.path if means.has_own_name else (means.entry or means).path
        else:
            name = wording.name(means.id) if isinstance(means, Attribute) else self._labels.say("table.picked")
        return Run(name=name, count=count, handle=None, topic=topic, owner=None)

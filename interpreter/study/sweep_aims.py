"""What a sweep aims at: a figure, and the number or the other figure that it should equal."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final, Literal, NamedTuple

from ..messages import OR, Message, did_you_mean, joined, say
from ..messages.catalogue import languages
from .deals import id_called, needs_dealing, with_fix
from .figures import Figure, average_of, declared_figures
from .intervals import RISK, Interval
from .plans import StudyError
from .study_runner import Sample
from .tallies import HOLDERS, Key

NUMBER = re.compile(r"([-+]?(?:\d{1,18}(?:\.\d*)?|\.\d+))\s*(%?)")
AVERAGE: Final = "average"  # of the figure's own table


class Aim(NamedTuple):
    """With a `rival`, the figure's lead over that should be the `target`, which is then 0."""

    figure: Figure
    target: float
    rival: Figure | Literal["average"] | None = None

    def estimate(self, figures: Mapping[Key, Figure], risk: float = RISK) -> Interval | None:
        """Figures of the same games are not independent, so a lead allows for one's loss being the other's gain."""
        own = _estimate(figures.get(self.figure.key), risk)
        if not own or not self.rival:
            return own
        if self.rival == AVERAGE:
            average = average_of(self.figure.group, figures)
            return Interval(*(part - average for part in own))
        other = _estimate(figures.get(self.rival.key), risk)
        return other and Interval(own.value - other.value, own.low - other.high, own.high - other.low)

    def games(self, figures: Mapping[Key, Figure]) -> int:
        """How many bear on it."""
        sides = (side for side in (self.figure, self.rival) if isinstance(side, Figure))
        return min(figures[side.key].sums.games if side.key in figures else 0 for side in sides)


def _estimate(figure: Figure | None, risk: float) -> Interval | None:
    return (figure.interval(risk) or Interval(*[figure.sums.mean] * 3)) if figure else None


def read_aim(text: str, samples: Sequence[Sample]) -> Aim:
    """From `NAME=50%`, `NAME=12`, `NAME=NAME` or `NAME=average`. Raises StudyError."""
    known = list({figure.key: figure for sample in samples for figure in declared_figures(sample)}.values())
    name, _, goal = (part.strip() for part in text.partition("="))
    if not name or not goal:
        raise StudyError(Message("sweep.aim.form", example=f"{samples[0].plan.dealt or known[0].id}=50%"))
    figure = _figure_called(name, known, samples)
    if _means_average(goal) and not _paths_called(goal, known):
        if not figure.counts_wins and figure.group not in ("endings", "scores"):
            raise StudyError(Message("sweep.aim.no-average", name=name))
        return Aim(figure, 0, AVERAGE)
    if not (number := NUMBER.fullmatch(goal)):
        if not goal[0].isalpha():
            raise StudyError(Message("sweep.aim.form", example=f"{name}={'50%' if figure.is_rate else 12}"))
        rival = _figure_called(goal, known, samples)
        if rival is figure or rival.is_rate != figure.is_rate:
            raise StudyError(Message("sweep.aim.unlike", name=name, other=goal))
        return Aim(figure, 0, rival)
    target = float(number[1]) / (100 if number[2] else 1)
    if number[2] and not figure.is_rate:
        raise StudyError(Message("sweep.aim.not-a-rate", name=name))
    if figure.is_rate and not 0 <= target <= 1:
        share = f"{target:g}%" if 1 < target <= 100 and not number[2] else "50%"
        raise StudyError(Message("sweep.aim.not-a-share", name=name, share=share))
    return Aim(figure, target)


def _means_average(word: str) -> bool:
    return word.casefold() in (say(language, "study.average").casefold() for language in languages())


def _paths_called(word: str, known: list[Figure]) -> dict[str, Figure]:
    """By its place in the JSON, by the end of that, or by its name for people. A bare seat means its wins."""
    paths = {f"{figure.group}.{figure.id}": figure for figure in known}
    found = [
        path for path in paths if f".{path}".endswith(f".{word}") and (path == word or paths[path].group != "scores")
    ]
    found = found or [path for path in paths if word.casefold() in map(str.casefold, paths[path].name.values())]
    return {path: paths[path] for path in found}


def _figure_called(word: str, known: list[Figure], samples: Sequence[Sample]) -> Figure:
    """What is dealt stands for the wins of its holders."""
    found = _paths_called(word, known)
    if len(found) > 1:
        raise StudyError(Message("sweep.aim.ambiguous", name=word, paths=joined((f"`{each}`" for each in found), OR)))
    if found:
        return found.popitem()[1]
    id_, dealt = None, {sample.plan.dealt for sample in samples} - {None}
    with suppress(StudyError):
        id_ = id_called(word, [sample.model for sample in samples])
    if id_ in dealt:
        return next(figure for figure in known if figure.key == HOLDERS)
    if any(id_ == each.id and needs_dealing(it.model, each) for it in samples for each in it.model.entries.values()):
        raise StudyError(Message("sweep.aim.not-dealt", name=word, id=id_))
    names = [*(figure.id for figure in known), *(".".join(figure.key) for figure in known), *filter(None, dealt)]
    names += [AVERAGE, *(name for figure in known for name in figure.name.values())]
    groups: dict[str, list[str]] = {}
    for figure in known:
        groups.setdefault(figure.group, []).append(figure.id)
    some = dict.fromkeys(id_ for ids in groups.values() for id_ in ids[:4])
    fix = did_you_mean(word, names) or Message("sweep.aim.such-as", names=", ".join(some))
    raise StudyError(with_fix(Message("sweep.aim.unknown", name=word), fix))

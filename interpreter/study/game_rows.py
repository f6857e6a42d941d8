"""A study as CSV for spreadsheets, with a row for each game."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence

from ..messages import harmless
from ..runtime import Wording
from ..source.sheets.guards import guarded
from .batches import identity_zones
from .nearest_value import Value
from .study_runner import Sample
from .tallies import GameRecord


class GameRows:
    """CSV, a piece at a time. Its columns serve all the samples. Only the rulebook's own names are translated."""

    def __init__(self, samples: Sequence[Sample], language: str, values: Sequence[Value] = ()) -> None:
        """A sweep has `values`, one for each sample."""
        self._values = [{"value": each if isinstance(each, int) else _as_text(each)} for each in values]
        self._samples, self._wording = samples, Wording(samples[0].model, language)
        zones = dict.fromkeys(zone.id for sample in samples for zone in identity_zones(sample.model))
        self._columns = [
            *(["value"] if values else []),
            *("book", "game", "seed", "ending", "winners", "moves"),
            *(f"{seat}_{key}" for seat in samples[0].plan.seats for key in ("bot", "won", "score")),
            *(f"{seat}.{zone}" for zone in zones for seat in samples[0].plan.seats),
            *dict.fromkeys(f"measures.{id_}" for sample in samples for id_ in sample.model.measures),
            *("unfinished", "replay"),
        ]

    def header(self) -> str:
        return self._written([dict(zip(self._columns, self._columns, strict=True))])

    def rows(self, games: Iterable[Sequence[GameRecord]]) -> str:
        values = self._values or [{}] * len(self._samples)
        played = (each for by_sample in games for each in zip(self._samples, by_sample, values, strict=True))
        return self._written(self._row(sample, game) | value for sample, game, value in played)

    def _written(self, rows: Iterable[dict[str, object]]) -> str:
        text = io.StringIO()
        csv.DictWriter(text, self._columns).writerows(rows)
        return text.getvalue()

    def _row(self, sample: Sample, game: GameRecord) -> dict[str, object]:
        plan, model, outcome = sample.plan, sample.model, game.outcome
        row: dict[str, object] = {f"{seat}_bot": bot for seat, bot in plan.seats.items()}
        row |= {"book": _as_text(plan.label), "game": game.number, "seed": plan.game_seed(game.number, game.redeals)}
        row["moves"] = game.moves
        if outcome is None:
            why = _as_text(str(game.fault) or "move limit")
            return row | {"unfinished": why, "replay": plan.replay_command(game.number)}
        row |= {"ending": _as_text(outcome.ending), "winners": " ".join(outcome.winners)}
        for seat, score in outcome.scores.items():
            row |= {f"{seat}_won": int(seat in outcome.winners), f"{seat}_score": score}
        for zone, entries in zip(identity_zones(model), game.identities, strict=True):
            for seat, entry in zip(plan.seats, entries, strict=True):
                row[f"{seat}.{zone.id}"] = entry and _as_text(self._wording.label(model.entries[entry].name) or entry)
        return row | {f"measures.{id_}": value for id_, value in zip(model.measures, game.measures, strict=True)}


def _as_text(words: str) -> str:
    return guarded(harmless(words).strip())

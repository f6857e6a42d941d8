"""What the games must count for each watched path, and how often each ran by those counts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from ..compiler.kernel.bot_games import AT_FAULT, R_ENDING
from ..language.model import Model, Prompt, Site
from ..runtime.game_records import Recorder, Watched


class Watches:
    def __init__(self, model: Model, paths: Collection[str]) -> None:
        self._model = model
        self.sites = [site for site in model.sites if site.sort == "read" or site.path in paths]
        self._entries = [entry for entry in model.entries.values() if entry.path in paths]
        prompts: dict[str, Mapping[str, Prompt]] = {"windows": model.windows, "questions": model.questions}
        self._prompts = {
            prompt: path
            for section, known in prompts.items()
            for id_, prompt in known.items()
            if (path := f"{section}.{id_}") in paths
        }

    @property
    def watched(self) -> list[Watched]:
        return [*self.sites, *self._prompts, *(thing for entry in self._entries for thing in entry.things)]

    def runs(self, records: Sequence[int], recorder: Recorder) -> dict[str, Sequence[int]]:
        """For each path, how often it ran in each game. For a value or an entry, only whether it was in play."""
        counts: defaultdict[str, list[Sequence[int]]] = defaultdict(list)
        signs: dict[object, list[Sequence[int]]] = defaultdict(list)
        values = set()
        for at, each in enumerate(recorder.watched, recorder.counts.start):
            column = records[at :: recorder.size]
            if isinstance(each, int):
                thing = self._model.things[each]
                signs[thing.entry].append([zone != thing.starts_in for zone in column])
            elif isinstance(each, Site):
                counts[each.path].append(column)
                signs[each.entry].append(column)
                values |= {each.path} if each.sort == "value" else set()
            elif isinstance(each, Prompt):
                counts[self._prompts[each]].append(column)
        runs: dict[str, Sequence[int]] = {}
        for path, columns in counts.items():
            is_plain = len(columns) == 1 and path not in values
            runs[path] = (
                columns[0] if is_plain else list(map(any if path in values else sum, zip(*columns, strict=True)))
            )
        for entry in self._entries:
            games = zip(records[R_ENDING :: recorder.size], *signs[entry], strict=True)
            runs[entry.path] = [ending != AT_FAULT and any(seen) for ending, *seen in games]
        return runs

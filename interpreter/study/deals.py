"""Puts one entry into every game, by dealing again until a player has it. The rules stay as they are."""

from __future__ import annotations

from collections.abc import Sequence

from ..language.model import Entry, Model
from ..messages import Message, Words, did_you_mean, joined
from ..runtime.game_records import Wanted
from .plans import StudyError


def entry_called(word: str, models: Sequence[Model]) -> str:
    """The id of what any of them has by this id, path or name for people."""
    entries = [entry for model in models for entry in model.entries.values()]
    found = [entry.id for entry in entries if word in (entry.id, entry.path)]
    found += [id_ for model in models if (id_ := model.id_named(word)) in model.entries]
    if found:
        return found[0]
    names = [name for entry in entries for name in entry.name.values() if name]
    ids = [entry.id for entry in entries]
    parts = [entry.id for entry in entries if word and word.casefold() in entry.id.split("_")]
    fix = did_you_mean(word.rpartition(".")[2], [*ids, *names]) or did_you_mean(word, ids)
    fix = Message("hint.did-you-mean", name=parts[0]) if parts else fix
    raise StudyError(with_fix(Message("study.deal.unknown", name=word), fix))


def with_fix(cause: Words, fix: Words | None) -> Words:
    return joined([cause, fix], Message("source.between-hints")) or cause


def wanted(model: Model, entry: Entry) -> Wanted:
    """If a player uses only one of its kind, having it on offer or in reserve is not having it."""
    assert entry.kind
    zones = [zone for zone in model.zones.values() if zone.per_player and zone.kind is entry.kind]
    if not zones:
        raise StudyError(Message("study.deal.no-zone", name=entry.id))
    return Wanted(entry, [zone for zone in zones if zone.single and zone is entry.kind.used_from] or zones)

"""Puts one entry, or one copy of it, into every game, by dealing again until a player has it."""

from __future__ import annotations

from collections.abc import Sequence

from ..language.model import Entry, Kind, Model, Zone
from ..messages import Message, Words, did_you_mean, joined
from ..runtime.game_records import Wanted
from .plans import StudyError


def id_called(word: str, models: Sequence[Model]) -> str:
    """The id of an entry that any of them has by this id, path or name for people; or else of one copy."""
    entries = [entry for model in models for entry in model.entries.values()]
    found = [entry.id for entry in entries if word in (entry.id, entry.path)]
    found += [id_ for model in models if (id_ := model.id_named(word)) in model.entries]
    found += [word for model in models if copies_of(model, word)]
    if found:
        return found[0]
    names = [name for entry in entries for name in entry.name.values() if name]
    ids = [entry.id for entry in entries]
    parts = [entry.id for entry in entries if word and word.casefold() in entry.id.split("_")]
    names += [thing.id for model in models for thing in model.things.values() if thing.marks]
    fix = did_you_mean(word.rpartition(".")[2], [*ids, *names]) or did_you_mean(word, ids)
    fix = Message("hint.did-you-mean", name=parts[0]) if parts else fix
    raise StudyError(with_fix(Message("study.deal.unknown", name=word), fix))


def with_fix(cause: Words, fix: Words | None) -> Words:
    return joined([cause, fix], Message("source.between-hints")) or cause


def copies_of(model: Model, id_: str) -> range:
    if id_ in model.entries:
        return model.entries[id_].things
    number = model.thing_numbers.get(id_)
    return range(number, number + 1) if number and model.things[number].entry else range(0)


def wanted(model: Model, id_: str) -> Wanted:
    things = copies_of(model, id_)
    if not (zones := _zones_dealt_to(model, model.things[things[0]].kind)):
        raise StudyError(Message("study.deal.no-zone", name=id_))
    return Wanted(things, zones)


def needs_dealing(model: Model, entry: Entry) -> bool:
    """Whether players hold it, but only `--deal` gives it a figure."""
    zones = _zones_dealt_to(model, entry.kind) if entry.kind and entry.things else []
    return bool(zones) and not any(zone.single for zone in zones)


def _zones_dealt_to(model: Model, kind: Kind) -> list[Zone]:
    """If a player uses only one of its kind, having it on offer or in reserve is not having it."""
    zones = [zone for zone in model.zones.values() if zone.per_player and zone.kind is kind]
    return [zone for zone in zones if zone.single and zone is kind.used_from] or zones

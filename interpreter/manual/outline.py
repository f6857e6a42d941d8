"""Puts a rulebook's names and texts in the order of a rules leaflet."""

from __future__ import annotations

from collections.abc import Iterable

from ..language.model import Action, Entry, Procedure
from .fixed_texts import Voice
from .leaflet import NAME, TEXT, Item, Leaflet, Part, Section, capitalised, paragraphs
from .tables import board_parts, data_parts, dice_part, entry_parts


def compose(voice: Voice) -> Leaflet:
    """Some parts may be empty."""
    model = voice.model
    actions = (action for window in model.windows.values() for action in window.actions)
    endings = {
        id_: Item({NAME: capitalised(voice.label(ending.name)), TEXT: voice.read(ending.text)}, (f"endings.{id_}",))
        for id_, ending in model.endings.items()
    }
    rulings = {id_: Item({TEXT: voice.read(text)}) for id_, text in model.rulings.items()}
    about = paragraphs(text=voice.read(model.text), players=_players(voice))
    play = {
        "rules": Part("prose", _described(voice, [*model.rules.values(), *model.hooks.values()])),
        "actions": Part("list", _described(voice, actions), voice.say("actions")),
        "terms": Part("list", _described(voice, model.values.values()), voice.say("terms")),
    }
    components = {
        kind.section: Section(capitalised(voice.name(kind.section)), entry_parts(voice, kind))
        for kind in model.kinds.values()
        if kind.entries
    }
    sections = {
        "": Section("", {"about": about}),
        "setup": Section(
            voice.say("setup"), board_parts(voice) | data_parts(voice, "setup") | {"dice": dice_part(voice)}
        ),
        "rules": Section(voice.say("play"), play),
        "endings": Section(voice.say("endings"), {"endings": Part("list", endings)}),
        **components,
        "settings": Section(voice.say("settings"), data_parts(voice, "settings")),
        "rulings": Section(voice.say("rulings"), {"rulings": Part("list", rulings)}),
    }
    return Leaflet(voice.label(model.name), voice.language, sections)


def _described(voice: Voice, candidates: Iterable[Procedure | Entry | Action]) -> dict[str, Item]:
    """Whatever has no text is machinery. An action with no text is still something that players can do."""
    return {
        each.path: Item({NAME: capitalised(voice.title(each.name, each.id)), TEXT: voice.read(each.text)}, (each.path,))
        for each in candidates
        if (each.text and not (isinstance(each, Procedure) and each.for_advice))
        or (isinstance(each, Action) and each.entry is None)
    }


def _players(voice: Voice) -> str:
    counts = sorted(voice.model.player_counts)
    if len(counts) == 1:
        return voice.say("one_player" if counts == [1] else "players", counts=counts[0])
    if len(counts) == counts[-1] - counts[0] + 1:
        return voice.say("players", counts=voice.say("from_to", least=counts[0], most=counts[-1]))
    return voice.say("players", counts=voice.say("or", most=", ".join(map(str, counts[:-1])), last=counts[-1]))

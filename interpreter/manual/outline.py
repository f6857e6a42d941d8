"""Puts a rulebook's names and texts in the order of a printed manual."""

from __future__ import annotations

from collections.abc import Iterable

from ..language.model import Action, Entry, Procedure
from .fixed_texts import ManualWording
from .structure import NAME, TEXT, Item, Manual, Part, Section, capitalised, paragraphs
from .tables import board_parts, data_parts, dice_part, entry_parts


def compose(wording: ManualWording) -> Manual:
    """Some parts may be empty."""
    model = wording.model
    actions = (action for window in model.windows.values() for action in window.actions)
    endings = {
        id_: Item({NAME: capitalised(wording.label(ending.name)), TEXT: wording.read(ending.text)}, (f"endings.{id_}",))
        for id_, ending in model.endings.items()
    }
    rulings = {id_: Item({TEXT: wording.read(text)}) for id_, text in model.rulings.items()}
    about = paragraphs(text=wording.read(model.text), players=_players(wording))
    play = {
        "rules": Part("prose", _described(wording, [*model.rules.values(), *model.hooks.values()])),
        "actions": Part("list", _described(wording, actions), wording.say("manual.actions")),
        "terms": Part("list", _described(wording, model.values.values()), wording.say("manual.terms")),
    }
    components = {
        kind.section: Section(capitalised(wording.name(kind.section)), entry_parts(wording, kind))
        for kind in model.kinds.values()
        if kind.entries
    }
    sections = {
        "": Section("", {"about": about}),
        "setup": Section(
            wording.say("manual.setup"),
            board_parts(wording) | data_parts(wording, "setup") | {"dice": dice_part(wording)},
        ),
        "rules": Section(wording.say("manual.play"), play),
        "endings": Section(wording.say("manual.endings"), {"endings": Part("list", endings)}),
        **components,
        "settings": Section(wording.say("manual.settings"), data_parts(wording, "settings")),
        "rulings": Section(wording.say("manual.rulings"), {"rulings": Part("list", rulings)}),
    }
    return Manual(wording.label(model.name), wording.language, sections)


def _described(wording: ManualWording, candidates: Iterable[Procedure | Entry | Action]) -> dict[str, Item]:
    """Whatever has no text is machinery. An action with no text is still something that players can do."""
    return {
        each.path: Item(
            {NAME: capitalised(wording.title(each.name, each.id)), TEXT: wording.read(each.text)}, (each.path,)
        )
        for each in candidates
        if (each.text and not (isinstance(each, Procedure) and each.for_advice))
        or (isinstance(each, Action) and each.entry is None)
    }


def _players(wording: ManualWording) -> str:
    counts = sorted(wording.model.player_counts)
    if len(counts) == 1:
        return wording.say("manual.players", count=counts[0])
    if len(counts) == counts[-1] - counts[0] + 1:
        return wording.say("manual.players-between", least=counts[0], most=counts[-1])
    return wording.say("manual.players-among", others=", ".join(map(str, counts[:-1])), last=counts[-1])

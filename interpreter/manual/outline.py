"""Puts a rulebook's names and texts in the order of a printed manual."""

from __future__ import annotations

from collections.abc import Iterable

from ..language import fields
from ..language.model import Entry, Procedure
from .board_parts import board_parts
from .component_table import component_table
from .fixed_texts import ManualWording
from .move_lists import action_list, choice_list
from .structure import TEXT, Item, Manual, Part, Section, capitalised, named, paragraphs
from .tables import data_parts, entry_table


def compose(wording: ManualWording) -> Manual:
    """Some parts may be empty."""
    model = wording.model
    endings = {
        id_: named(wording.label(ending.name), f"endings.{id_}", {TEXT: wording.read(ending.text)})
        for id_, ending in model.endings.items()
    }
    rulings = {id_: Item({TEXT: wording.read(text)}) for id_, text in model.rulings.items()}
    about = paragraphs(text=wording.read(model.text), players=_players(wording))
    play = {
        "rules": Part("prose", _described(wording, [*model.rules.values(), *model.hooks.values()])),
        "actions": action_list(wording),
        "choices": choice_list(wording),
        "terms": Part("list", _described(wording, model.values.values()), wording.phrase("manual.terms")),
    }
    entries = {
        kind.section: Section(capitalised(wording.name(kind.section)), {"entries": entry_table(wording, kind)})
        for kind in model.kinds.values()
        if kind.entries
    }
    setup = board_parts(wording) | data_parts(wording, "setup")
    sections = {
        "": Section("", {"about": about}),
        "+components": Section(wording.phrase("manual.components"), {"components": component_table(wording)}),
        "setup": Section(wording.phrase("manual.setup"), setup),
        "rules": Section(wording.phrase("manual.play"), play),
        "endings": Section(wording.phrase("manual.endings"), {"endings": Part("list", endings)}),
        **entries,
        "settings": Section(wording.phrase("manual.settings"), data_parts(wording, "settings")),
        "rulings": Section(wording.phrase("manual.rulings"), {"rulings": Part("list", rulings)}),
    }
    return Manual(title_of(wording), wording.language, sections)


def title_of(wording: ManualWording) -> str:
    variants = (fields.label(each.name) for each in wording.book.document.variants if each.name)
    return " + ".join(map(wording.label, (wording.model.name, *variants)))


def _described(wording: ManualWording, candidates: Iterable[Procedure | Entry]) -> dict[str, Item]:
    """Whatever has no text is machinery."""
    return {
        each.path: named(wording.title(each.name, each.id), each.path, {TEXT: wording.read(each.text)})
        for each in candidates
        if each.text and not (isinstance(each, Procedure) and each.for_advice)
    }


def _players(wording: ManualWording) -> str:
    counts = sorted(wording.model.player_counts)
    if len(counts) == 1:
        return wording.phrase("manual.players", count=counts[0])
    if len(counts) == counts[-1] - counts[0] + 1:
        return wording.phrase("manual.players-between", least=counts[0], most=counts[-1])
    return wording.phrase("manual.players-among", others=", ".join(map(str, counts[:-1])), last=counts[-1])

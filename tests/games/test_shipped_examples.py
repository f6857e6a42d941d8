"""Every shipped rulebook keeps its examples, and they leave nothing out."""

import re

import pytest
from ruleplay.playtest.examples.example_runner import Examples
from ruleplay.source import shipped

SECTIONS = ("cards", "characters", "events", "units")


@pytest.mark.parametrize("name", shipped())
def test_its_own_examples_pass(name, shipped_book):
    book = shipped_book(name)
    ids = book.document.to_data()["examples"].keys() - book.document.inherited_examples
    own = list(Examples(book).run_all(ids))
    assert own, "it has no example of its own"
    assert not [f"{result.id}: {result.failure.message}" for result in own if result.failure]


@pytest.mark.parametrize("name", shipped())
def test_every_card_character_event_and_unit_is_in_an_example(name, shipped_book):
    book = shipped_book(name)
    examples = book.document.to_data()["examples"].values()
    written = str([part for example in examples for key, part in example.items() if key != "text"])
    words = set(re.findall(r"\w+", written.replace("\\n", " ")))
    assert not [
        entry.id
        for entry in book.model.entries.values()
        if entry.kind and entry.kind.section in SECTIONS
        if words.isdisjoint([entry.id, *(book.model.things[thing].id for thing in entry.things)])
    ]

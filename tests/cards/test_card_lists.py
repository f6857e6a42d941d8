"""A card list goes out to a spreadsheet and comes back with just the edits that were made there."""

import json
import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from cards.desk import TAVERN, cards, edits, exported, findings, including, saved, write
from command_line import invoke
from ruleplay.source import differences, from_data, read

WITHOUT_CARDS = TAVERN.partition("\ntemplates:")[0]
AWKWARD = [
    *("=1+1", "+1 coin", "-1", "- a", "@all", "1/2", "2E3", "2.00E+03", "007", "3.0", "1,000", "TRUE", "2-Jan", "50%"),
    *("12345678901234567", "#N/A", "'Tis", "'=x", "'7", '""', "", '"Howdy"', "“Hi”", "a;=b", "[x]", "do: it", "??"),
    *("two\n  lines", "Go #1"),
]


@pytest.mark.parametrize(("book", "file"), [("bang/dodge_city", "a.csv"), ("bang", "a.xlsx"), ("lionheart", "a.csv")])
def test_an_untouched_list_changes_nothing(book, file):
    cards(book, "--out", file)
    before, after = read(book), read(including(file, base=book))
    assert after.to_data() == before.to_data()
    assert (len(after.changes), after.findings) == (len(before.changes), [])


@pytest.mark.parametrize("file", ["a.csv", "a.xlsx"])
def test_awkward_entries_come_back_in_place_of_the_yaml(file):
    entries = {f"n{at}": {"name": text, "symbol": {"ko": text}} for at, text in enumerate(AWKWARD)}
    entries["first"] = {"during": {"play": "pot = 1", "play as b": "pot = 2"}, "has": {"id": 0}, "id": 4}
    entries["second"] = {"during": {"play as c": "pot = 3", "play": "pot = 1"}, "questions": {"why": {"en": "Why?"}}}
    entries["third"] = {
        "requires": {"some": ["pot > 0", "pot < 9"]},
        "forbids": {"play": ["pot > 9"]},
        "copies": ["1H"],
    }
    write("odd.yaml", f"{WITHOUT_CARDS}\ncards: {json.dumps(entries)}")
    cards("odd.yaml", "--out", file)
    after = read(write("again.yaml", f"{WITHOUT_CARDS}\ninclude: {file}"))
    assert after.to_data()["cards"] == read("odd.yaml").to_data()["cards"]
    assert list(after.to_data()["cards"]) == list(entries)


def test_actions_keep_their_order_where_two_entries_disagree():
    windows = WITHOUT_CARDS.replace("windows: {", "windows: {wait: {ask: '?'}, ")
    one, other = "{during: {play: pot = 1, wait: pot = 2}}", "{during: {wait: pot = 1, play: pot = 2}}"
    exported(write("two.yaml", f"{windows}\ncards: {{one: {one}, other: {other}}}"))
    again = read(write("again.yaml", f"{windows}\ninclude: list.csv")).to_data()["cards"]
    assert [list(entry["during"]) for entry in again.values()] == [["play", "wait"], ["wait", "play"]]


def test_exported_text_is_never_a_formula():
    setting = ("--set", "cards.ale.name.en==1+1", "--set", "cards.hat.name.en=+1 coin")
    cards("tavern.yaml", *setting, "--out", "a.xlsx")
    book = openpyxl.load_workbook("a.xlsx")
    assert book.sheetnames == ["cards", "guests", "templates"]
    assert (book["cards"]["C2"].value, book["cards"]["C2"].data_type) == ("=1+1", "s")
    assert [cell.value for cell in book["cards"]["I"]] == ["price", 3, -1]
    cards("tavern.yaml", *setting, "--out", "a.csv")
    with open("a.csv", encoding="utf-8-sig") as file:
        assert '"\'=1+1"' in (text := file.read()) and '"\'+1 coin"' in text


def edited():
    rows = exported()
    rows["ale"] |= {"numbers.amount": "5", "numbers.tip": "", "name.ko": "막걸리", "copies": "[1H, 2H]"}
    rows["pie"] = {"id": "pie", "whole section": "cards", "name.en": "Pie", "copies": "1S", "like": "drink"}
    del rows["hat"]
    return saved(rows)


@pytest.mark.parametrize("form", ["variant", "rulebook"])
def test_diff_shows_exactly_the_edits(form):
    sheet = edited()
    book = including(sheet) if form == "variant" else write("mine.yaml", f"{WITHOUT_CARDS}\ninclude: [{sheet}]")
    assert findings(book) == []
    assert [line.partition("  #")[0].strip() for line in invoke("diff", "tavern.yaml", book).output.splitlines()] == [
        *("Added:", "cards.ale.copies: [2H]", "cards.pie:", "name: {en: Pie}", "copies: [1S]", "like: drink", ""),
        *("Removed:", "cards.ale.copies: [2S]", "cards.ale.numbers.tip: 1", "cards.hat", ""),
        *("Changed:", "cards.ale.name.ko: 맥주 -> 막걸리", "cards.ale.numbers.amount: 2 -> 5"),
    ]


@pytest.mark.parametrize("order", [["more.yaml", "mine.yaml"], ["mine.yaml", "more.yaml"]])
def test_a_whole_list_undoes_nothing_of_another_variant(order):
    write(
        "more.yaml", "extends: tavern.yaml\nadd: {cards.ale.copies: [1S], cards.bun: {}}\nchange: {cards.ale.price: 9}"
    )
    including(edited())
    stack = read("tavern.yaml", order)
    ale = stack.to_data()["cards"]["ale"]
    assert (sorted(ale["copies"]), ale["price"], stack.findings) == (["1H", "1S", "2H"], "9", [])
    assert sorted(stack.to_data()["cards"]) == ["ale", "bun", "pie"]


def test_sorting_rows_and_deleting_columns_and_sections_changes_nothing():
    rows = exported()
    kept = ("price", "id", "whole section", "name.ko")
    assert edits(including(saved({id_: {key: rows[id_][key] for key in kept} for id_ in ("hat", "ale")}))) == {}


def test_without_whole_section_missing_rows_and_empty_cells_are_left_alone():
    write("a.csv", "id,price,edge,name,like\nale,,brown,,\npie,4,,Pie,drink\n")
    pie = {"price": "4", "name": "Pie", "like": "drink"}
    assert edits(including("a.csv")) == {"cards.ale.edge": "brown", "cards.pie": pie}


def test_a_column_may_go_deeper_than_those_that_are_written():
    write("a.csv", "id,during.play,during.play.requires.poor,uses,has.uses\nale,pot = 1,pot < 2,3,0\n")
    ale = read(including("a.csv")).to_data()["cards"]["ale"]
    assert (ale["during"]["play"], ale["uses"]) == ({"do": "pot = 1", "requires": {"poor": "pot < 2"}}, "3")


def test_parameters_that_change_places_in_a_cell_do_so_in_the_game():
    rows = exported()
    rows["hat"]["during.play"] = 'choose: {high: "[3, 4]", low: "[1, 2]"}\ndo: pot = high - low'
    assert list(read(including(saved(rows))).to_data()["cards"]["hat"]["during"]["play"]["choose"]) == ["high", "low"]


def test_a_sheet_that_disagrees_with_its_own_yaml_counts_and_says_so():
    rows = exported()
    rows["ale"]["price"] = "8"
    del rows["hat"]
    book = write("mine.yaml", f"{TAVERN}include: [{saved(rows)}]")
    assert edits(book) == {"cards.ale.price": "8"}
    assert findings(book) == [("list.csv, row 2, column I (price)", "sheet.overrules"), ("list.csv", "sheet.stays")]
    exported()
    book = including("list.csv", more="change: {cards.ale.price: 7}\nadd: {cards.bun: {}}")
    assert edits(book) == {"cards.bun": {}}
    assert findings(book) == [("list.csv, row 2, column I (price)", "sheet.overrules")]


def test_an_emptied_cell_is_blamed_for_what_it_breaks():
    rows = exported()
    rows["ale"]["numbers.amount"] = ""
    assert findings(including(saved(rows))) == [("list.csv, row 2, column L (numbers.amount)", "still-named.removed")]


def test_the_list_of_changes_makes_the_same_changes():
    write("more.yaml", "extends: tavern.yaml\nchange: {cards.ale.price: 9}\nadd: {guests.cook: {name: Cook}}")
    assert "2 entries" in cards("more.yaml", "--changed", "--out", "a.xlsx")
    assert edits(including("a.xlsx")) == {"cards.ale.price": "9", "guests.cook": {"name": "Cook"}}


@pytest.mark.parametrize("file", ["list.csv", "list.xlsx"])
def test_a_list_is_never_overwritten(file):
    assert "already exists" in cards("tavern.yaml", "--out", write(file, "my edits"), status=2)
    assert Path(file).read_text("utf-8") == "my edits"


@pytest.mark.parametrize(
    "words", ["simulate mine.yaml", "compare mine.yaml tavern.yaml", "sweep mine.yaml state.pot 1 2"]
)
def test_a_study_does_not_overwrite_an_included_list(words):
    including(write("a.csv", "id,price\nale,4"))
    result = invoke(*words.split(), "--out", "a.csv")
    assert result.exit_code == 2 and "includes `a.csv`" in result.output
    assert Path("a.csv").read_text("utf-8") == "id,price\nale,4"


def test_saves_and_studies_do_not_need_the_sheet():
    book = including(edited())
    document = read(book)
    assert invoke("play", book, "--plain", "--seed", 1, "--bot", "random", "--save", "game.json").exit_code == 0
    os.remove("list.csv")
    resumed = invoke("resume", "game.json", "--plain", "--lang", "ko")
    assert resumed.exit_code == 0 and "막걸리" in resumed.output
    assert differences(document, from_data(json.loads(json.dumps(document.to_data())), "sent")) == []


def test_a_rulebook_without_sheets_does_not_load_their_readers():
    check = "import sys, ruleplay; ruleplay.load('tavern.yaml'); print([m for m in sys.modules if 'sheet' in m])"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout == "[]\n"

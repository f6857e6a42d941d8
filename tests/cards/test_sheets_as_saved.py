"""However a spreadsheet program saves a sheet, it gives the same game, or a finding with the cell and cause."""

import datetime
import io
import zipfile

import openpyxl
import pytest
import ruleplay
from cards.desk import TAVERN, edits, findings, including, write
from ruleplay.messages import RulebookError, render
from ruleplay.source import read

PLAIN = 'id,name.ko,numbers.amount,during.play\nale,"술, 한 잔",5,"pot = 1\npot += amount"\n'
MEANT = {
    "cards.ale.name.ko": "술, 한 잔",
    "cards.ale.numbers.amount": "5",
    "cards.ale.during.play": "pot = 1\npot += amount",
}
HEADER = ["id", "name.en", "price", "copies"]
TAB = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        "sep=;\n" + PLAIN.replace(",", ";").replace("술;", "술,").replace(";5;", ";5,0;"),
        PLAIN.replace(",", "\t").replace("술\t", "술,"),
        PLAIN.replace("id,name.ko,numbers.amount,during.play", "ID, Name.KO ,NUMBERS.AMOUNT,During.Play"),
        "My cards; second draft\n,,,\n\n" + PLAIN.replace("\nale", "\n,,,\n# Drinks,,,\nAle") + ",,,\n\n",
        PLAIN.replace("play\n", "play,Notes,# art,비고,\n").replace('amount"', 'amount",=A1,1/2/03,좋다,'),
        PLAIN.replace(",5,", ", 5.00 ,") + PLAIN.partition("\n")[0],
        PLAIN.replace("ale,", "cards.ale,"),
        PLAIN.replace("ale,", "ALE,"),
    ],
)
def test_a_csv_file_gives_the_same_game(text):
    book = including(write("a.csv", text))
    assert (edits(book), findings(book)) == (MEANT, [])


@pytest.mark.parametrize(
    ("cell", "copies"), [("1S", ["1S"]), ("1S 2H", ["1S", "2H"]), ('"1S, 2H"', ["1S", "2H"]), ("03", "03")]
)
def test_copies_need_no_brackets(cell, copies):
    assert read(including(write("a.csv", f"id,copies\nhat,{cell}"))).to_data()["cards"]["hat"]["copies"] == copies


@pytest.mark.parametrize(
    ("text", "where", "id_"),
    [
        (PLAIN.encode("cp949"), "", "encoding.csv"),
        (PLAIN.encode("utf-16-le", "ignore"), "", "encoding.csv"),
        (PLAIN.encode("ascii", "replace").replace(b"?,", b"??,"), "row 2, column B (name.ko)", "cell.lost-letters"),
        (PLAIN.encode("utf-8-sig").decode("latin-1"), "row 1, column A", "encoding.misread"),
        ("name,price\nAle,3", "", "sheet.no-id-column"),
        ("", "", "sheet.no-id-column"),
        ('id,name\nale,"Ale\nhat,Hat', "row 2", "sheet.quotes"),
        ("id,name\nale,Ale, dark", "row 2", "sheet.long-row"),
        ("id,name\n,Pie", "row 2, column B (name)", "sheet.no-id"),
        ("id,name,price\nale,,3\nTotal,,3", "row 3, column A (id)", "sheet.lone-id"),
        ("id,name,text\nale,A,B\nid,text,name\nhat,C,D", "row 3, column A (id)", "sheet.second-header"),
        ("id,price\nale,3\nhta,5", "row 3, column A (id)", "sheet.nearly-an-entry"),
        ("id,section,price\nhatt,cards,5", "row 2, column A (id)", "sheet.nearly-an-entry"),
        ("id,name.ko\nale,술\nhatt,갓", "row 3, column A (id)", "sheet.nearly-an-entry"),
        ("id,name\npie,Pie", "row 2, column A (id)", "sheet.no-section"),
        ("id,section\npie,crads", "row 2, column B (section)", "sheet.unknown-section"),
        ("id,name\nPork pie,Pie", "row 2, column A (id)", "bad-id.characters"),
        ("id,price\nale,3\n\nale,4", "row 4, column A (id)", "duplicate-key.row"),
        ("id,price,Price\nale,3,4", "row 1, column C", "duplicate-key.column"),
        ("id,name,name.en\nale,A,B", "row 2, column C (name.en)", "duplicate-key.cells"),
        ("id,prise\nale,4", "row 1, column B", "unknown-key.column"),
        ("id,Name (ko)\nale,술", "row 1, column B", "unknown-key.column"),
        ("id,illustrator\nale,Ann", "row 1, column B", "sheet.unknown-column"),
        ("id,,price\nale,4,3", "row 2, column B", "sheet.no-header"),
        ("id,price\nmonk,4", "row 2, column B (price)", "unknown-path.no-such-key"),
        *((f"id,text\nale,{day}", "row 2, column B (text)", "cell.date") for day in ("2-Jan", "01/02/27", "01월 02일")),
        ("id,copies\nale,2.00E+03", "row 2, column B (copies)", "cell.converted"),
        ("id,copies\nale,2E3", "row 2, column B (copies)", "copy.misspelt"),
        ("id,text\nale,#NAME?", "row 2, column B (text)", "cell.error"),
        ('id,price\nale,"1,200"', "row 2, column B (price)", "cell.ambiguous-number"),
        ("id,price\nale,+1", "row 2, column B (price)", "relative-number.given"),
        ("id,price\nale,2.5", "row 2, column B (price)", "type.not-that-word"),
        ("id,price\nale,(3)", "row 2, column B (price)", "type.not-that-word"),
        ('id,text,cost\nhat,"a\nb",\nale,,"pot = 1\npto = 2"', "row 3, column C (cost)", "unknown-name.name"),
        ('id,during.play\nale,"do: pot = 1\ndo: pot = 2"', "row 2, column B (during.play)", "duplicate-key.in-table"),
    ],
)
def test_what_is_unclear_in_a_csv_file_is_named(text, where, id_):
    (found_where, found_id), *_ = findings(including(write("a.csv", text)))
    assert found_where == ", ".join(filter(None, ("a.csv", where)))
    assert found_id == id_


@pytest.mark.parametrize("text", ["id,like\nhats,hat", "id,section,name\nhats,cards,Hats", "id,price\nhat,1\nhats,2"])
def test_a_new_entry_may_be_named_like_an_old_one(text):
    book = including(write("a.csv", text))
    assert "cards.hats" in edits(book) and findings(book) == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("id,name\nale,Ale", {"en": "Ale", "ko": "맥주"}),
        ("id,name\nale,맥주", {"en": "Ale", "ko": "맥주"}),
        ("id,name\nale,Stout", "Stout"),
        ("id,name,name.en\nale,흑맥주,Stout", {"en": "Stout", "ko": "흑맥주"}),
        ("id,name.en,name\nale,Stout,맥주", {"en": "Stout", "ko": "맥주"}),
        ("id,name,name.ko\nale,Stout,흑맥주", {"en": "Stout", "ko": "흑맥주"}),
        ('id,name\nale,"{en: Stout, ko: 흑맥주}"', {"en": "Stout", "ko": "흑맥주"}),
        ('id,name\nale,"en: Stout\nko: 흑맥주"', {"en": "Stout", "ko": "흑맥주"}),
    ],
)
def test_a_name_keeps_its_languages(text, name):
    assert read(including(write("a.csv", text))).to_data()["cards"]["ale"]["name"] == name


@pytest.mark.parametrize(("column", "name"), [("en", {"ko": "스님", "en": "X"}), ("ko", {"ko": "X"})])
def test_a_plain_korean_name_counts_as_the_korean_one(column, name):
    base = write("ko.yaml", TAVERN.replace("{en: Monk, ko: 스님}", "스님"))
    book = including(write("a.csv", f"id,name.{column}\nmonk,X"), base=base)
    assert ruleplay.load(book).document.to_data()["guests"]["monk"]["name"] == name


def test_a_finding_quotes_the_line_of_the_cell_in_the_readers_language():
    with pytest.raises(RulebookError) as failure:
        read(including(workbook(["id", "during.play"], ["ale", "target: players\ndo: nothing\ntone: lod"])))
    (finding,) = failure.value.findings
    heading, line, marks, _ = render(finding, "ko").split("\n")
    assert heading.startswith("a.xlsx, `cards` 시트, 2행, B열(during.play): ")
    assert (line, marks) == ("   B2 | tone: lod", "      |       ^^^")
    assert {"line": 2, "column": 2, "sheet": "cards"}.items() <= finding.to_json().items()


def workbook(*rows, then=lambda tab: None, xml=(b"", b"")):
    book = openpyxl.Workbook()
    book.active.title = "cards"
    for row in rows:
        book.active.append(row)
    then(book.active)
    book.save(whole := io.BytesIO())
    with zipfile.ZipFile(whole) as before, zipfile.ZipFile("a.xlsx", "w", zipfile.ZIP_DEFLATED) as after:
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(*xml) if name == TAB else before.read(name))
    return "a.xlsx"


def styled(cell, style):
    return lambda tab: setattr(tab[cell], "number_format", style)


def test_a_workbook_gives_its_values_and_the_results_of_its_formulas():
    def furnish(tab):
        tab.merge_cells("A1:E1")
        tab["C4"].number_format = "0.00"
        tab.parent.create_sheet("Notes").append(["id", "of no card"])
        tab.parent.create_sheet("Empty")
        for row in (["ID", "Name"], ["cook", 7]):
            (tab.parent["Guests"] if row[1] == 7 else tab.parent.create_sheet("Guests")).append(row)

    rows = [["Draft"], [], [*HEADER, "rare"], ["ale", "1/2", 4.0, None, True], ["hat", None, "=0.1*30", "2", "TRUE"]]
    book = including(workbook(*rows, then=furnish, xml=(b"<v />", b"<v>3.0000000000000004</v>")))
    ale = {"cards.ale.name.en": "1/2", "cards.ale.price": "4", "cards.ale.rare": "TRUE"}
    assert (edits(book), findings(book)) == (ale | {"cards.hat.price": "3", "guests.cook": {"name": "7"}}, [])


@pytest.mark.parametrize(
    ("row", "then", "column", "id_"),
    [
        (["ale", datetime.date(2027, 1, 2)], None, "B (name.en)", "cell.date"),
        (["ale", 0.5], styled("B2", "# ?/?"), "B (name.en)", "cell.converted"),
        (["ale", 7], styled("B2", "000"), "B (name.en)", "cell.formatted"),
        (["ale", None, None, 2000], styled("D2", "0.00E+00"), "D (copies)", "cell.converted"),
        (["ale", None, 1], styled("C2", "0%"), "C (price)", "cell.converted"),
        (["ale", "#NAME?"], None, "B (name.en)", "cell.error"),
        (["ale", None, "=1+2"], None, "C (price)", "cell.uncalculated"),
        (["ale", None, 2], lambda tab: tab.merge_cells("C2:D2"), "D (copies)", "cell.merged"),
    ],
)
def test_what_a_workbook_has_mangled_is_named(row, then, column, id_):
    book = including(workbook(HEADER, row, then=then or (lambda tab: None)))
    assert findings(book) == [(f"a.xlsx, sheet `cards`, row 2, column {column}", id_)]


def test_a_tab_without_ids_is_not_passed_over_in_silence():
    book = including(workbook(HEADER, then=lambda tab: tab.parent.create_sheet("More").append(["name"])))
    assert findings(book) == [("a.xlsx, sheet `More`", "sheet.unread-tab")]


@pytest.mark.parametrize(
    ("old", "new", "id_"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 9_000_000, "too-large.workbook"),
        (b"<sheetData>", b"<sheetData>" + b"<row/>" * 400_000, "too-large.workbook"),
        (b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>', "cell.merged"),
        (b'r="D1"', b'r="XFD1"', "too-large.columns"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "sheet.not-a-workbook"),
        (b"</worksheet>", b"", "sheet.not-a-workbook"),
    ],
    ids=["bytes", "tags", "merged", "wide", "entities", "cut"],
)
def test_a_huge_or_damaged_workbook_is_refused(old, new, id_):
    assert [found for _, found in findings(including(workbook(HEADER, xml=(old, new))))] == [id_]


@pytest.mark.parametrize(
    ("name", "content", "id_"),
    [
        ("a.csv", "id,price\n" + "a,1\n" * 26_000, "too-large.cells"),
        ("a.csv", "x" * 2_000_001, "too-large.file"),
        ("a.xlsx", PLAIN, "sheet.not-a-workbook"),
        ("a.ods", PLAIN, "not-yaml.other-sheet"),
    ],
    ids=["cells", "bytes", "renamed", "ods"],
)
def test_other_files_are_refused(name, content, id_):
    assert [found for _, found in findings(including(write(name, content)))] == [id_]


def test_a_sheet_is_no_rulebook_by_itself():
    assert [found for _, found in findings(write("a.csv", PLAIN))] == ["not-yaml.sheet"]

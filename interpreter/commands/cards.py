"""`ruleplay cards`: a rulebook's things as sheets to cut out, or as a list for a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from ..cards.box_changes import box_under, changed_entries, faces_with_variants, lacking
from ..cards.card_layout import is_hard_to_read
from ..cards.faces import faces_of
from ..cards.print_sheets import PAPERS, Paper, counted, printable, sheet_count
from ..manual.fixed_texts import ManualWording
from ..manual.outline import title_of
from ..messages import Message, RulebookError, joined, shortened
from ..messages.catalogue import WordedError
from ..runtime import Rulebook
from ..source.schema.kind_sections import sections
from ..source.sheets.card_lists import card_list
from ..source.sheets.csv_files import csv_bytes
from ..source.yaml.nodes import entries_of
from .books import open_book
from .output import HTML, BadValue, UsageError, check_writable, current_language, echo, write_file
from .parameters import Book, Parameter, Set, With


def run(
    book: Book,
    out: Annotated[Path, Parameter("--out FILE", "cli.cards.out")],
    variants: With = (),
    sets: Set = (),
    changed: Annotated[bool, Parameter("--changed", "cli.cards.changed")] = False,
    only: Annotated[Sequence[str], Parameter("--only SECTION", "cli.cards.only")] = (),
    paper: Annotated[str, Parameter("--paper SIZE", "cli.cards.paper")] = "a4",
    backs: Annotated[bool, Parameter("--backs", "cli.cards.backs")] = False,
) -> None:
    check_writable(out, (*HTML, ".csv", ".xlsx"), "--out")
    if out.suffix.lower() not in HTML and out.exists():  # A list is there to be edited.
        raise BadValue("--out", "cli.cards.exists", file=out)
    if paper.lower() not in PAPERS:
        raise BadValue("--paper", "cli.cards.not-one-of", name=paper, names=", ".join(PAPERS))
    rulebook = open_book(book, variants, sets)
    box = _box(rulebook) if changed else None
    chosen = _sections([rulebook, box] if box else [rulebook], only)
    if out.suffix.lower() in HTML:
        _print(rulebook, box, chosen, out, PAPERS[paper.lower()], backs)
    else:
        _list(rulebook, box, chosen, out)


def _sections(books: list[Rulebook], only: Sequence[str]) -> list[str]:
    roots = [book.document.root for book in books]
    if not (known := list(dict.fromkeys(each for root in roots for each in sections(root) if entries_of(root, each)))):
        raise UsageError(Message("cli.cards.no-things", book=books[0].document.label))
    known += ["templates"] * bool(entries_of(roots[0], "templates"))
    for name in only:
        if name not in known:
            raise BadValue("--only", "cli.cards.not-one-of", name=name, names=", ".join(known))
    return [section for section in known if section in only or not only]


def _box(book: Rulebook) -> Rulebook:
    try:
        box = box_under(book.document)
    except RulebookError:
        raise BadValue("--changed", "cli.cards.no-base") from None
    if box is None:
        raise BadValue("--changed", "cli.cards.no-variant")
    return box


def _print(book: Rulebook, box: Rulebook | None, chosen: list[str], out: Path, paper: Paper, backs: bool) -> None:
    language = current_language()
    wording = ManualWording(book, language)
    wanted = faces_with_variants(wording, chosen)
    owned = faces_of(ManualWording(box, language), chosen) if box else []
    faces, taken_out = lacking(wanted, owned), lacking(owned, wanted)
    write_file(out, printable(title_of(wording), language, paper, faces, taken_out, with_backs=backs), "--out")
    cards, sheets = Message("cards.cards", count=len(faces)), Message("cards.sheets", count=sheet_count(faces))
    echo(
        Message("cli.cards.printed", file=out, cards=cards, sheets=sheets, paper=paper.name)
        if faces
        else Message("cards.none-to-add")
    )
    if taken_out:
        echo(Message("cli.cards.take-out", names=joined(counted(taken_out))))
    if small := joined(dict.fromkeys(shortened(face.name, 30) for face in faces if is_hard_to_read(face))):
        echo(Message("cli.cards.small-type", names=small), err=True)


def _list(book: Rulebook, box: Rulebook | None, chosen: list[str], out: Path) -> None:
    root = book.document.root
    ids = {section: list(entries_of(root, section)) for section in chosen}
    gone = []
    if box:
        changed = changed_entries(box.document, book.document)
        gone = [id_ for each in chosen for id_ in entries_of(box.document.root, each) if id_ not in ids[each]]
        ids = {section: [id_ for id_ in ids[section] if (section, id_) in changed] for section in ids}
    # The longest first: a workbook opens at its first tab.
    order = sorted(ids, key=lambda section: (section == "templates", -len(ids[section])))
    ids = {section: ids[section] for section in order if ids[section]} or {order[0]: []}
    if out.suffix.lower() == ".csv":
        data = csv_bytes(card_list(root, ids, is_whole=not box))
    else:
        from ..source.sheets.workbooks import workbook_bytes  # openpyxl is slow to import

        try:
            data = workbook_bytes({each: card_list(root, {each: ids[each]}, is_whole=not box) for each in ids})
        except WordedError as failure:
            raise BadValue("--out", failure.cause) from None
    write_file(out, data, "--out")
    echo(Message("cli.cards.listed", file=out, count=sum(map(len, ids.values()))))
    if gone:
        echo(Message("cli.cards.take-out", names=", ".join(gone)))

"""The manual's tables: entries, fixed data, dice and the board."""

from __future__ import annotations

from collections import Counter

from ..language.board import Board, file_letters
from ..language.model import BOX, Attribute, Entry, Kind
from ..runtime import Game, RuleFault
from ..source import Node, Table
from ..source.yaml.nodes import entries_of
from ..study.path_kinds import is_by_players
from .fixed_texts import ManualWording
from .structure import NAME, TEXT, Item, Part, capitalised, named, paragraphs

DASH = "–"
OPENINGS_TRIED = 8


def entry_parts(wording: ManualWording, kind: Kind) -> dict[str, Part]:
    """An attribute gets a column if any entry states it; the others are for scripts to keep."""
    say, entries = wording.phrase, [entry for entry in kind.entries if entry.things]
    stated = [each for each in kind.attributes.values() if any(each.id in entry.stated for entry in entries)]
    columns = {NAME: say("manual.name"), "symbol": say("manual.symbol"), TEXT: say("manual.text")}
    columns |= {attribute.id: capitalised(wording.name(attribute.id)) for attribute in stated}
    columns |= {"#": say("manual.count"), "copies": say("manual.copies")}
    # Where the kind says how many there are and they wait in the box, that is only a supply for the rules to draw on.
    is_counted = any(
        entry.states_copies or (len(entry.things) > 1 and wording.model.things[entry.things[0]].starts_in != BOX)
        for entry in entries
    )
    items = {entry.id: _entry_row(wording, entry, stated, is_counted) for entry in entries}
    used = {key: header for key, header in columns.items() if any(item.cells.get(key) for item in items.values())}
    total = say("manual.total", count=len(kind.things)) if is_counted and entries else ""
    return {"total": paragraphs(total=total), "entries": Part("table", items, columns=used)}


def _entry_row(wording: ManualWording, entry: Entry, attributes: list[Attribute], is_counted: bool) -> Item:
    name = wording.label(entry.name)
    cells = {NAME: wording.title(entry.name, entry.id), TEXT: wording.read(entry.text, entry.things[0])}
    if entry.kind and entry.kind.on_board:
        cells["symbol"] = wording.label(entry.symbol)
    for attribute in attributes:
        value = entry.printed[attribute.id]
        is_shown = value or (attribute.id in entry.stated and value is not False)
        if attribute.type.key:
            cells[attribute.id] = wording.data(node) if (node := entry.node.entries.get(attribute.id)) else DASH
        else:
            cells[attribute.id] = wording.value(value, attribute.type) if is_shown else DASH
    if is_counted:
        cells["#"] = str(len(entry.things))
        cells["copies"] = " ".join(wording.thing(thing).removeprefix(name).strip() for thing in entry.things).strip()
    return Item(cells, (entry.path, *wording.model.paths_liked_by(entry)))


def data_parts(wording: ManualWording, section: str) -> dict[str, Part]:
    """Single values share one table, and each table of the rulebook has its own."""
    singles = Part("table", {}, columns={NAME: wording.phrase("manual.name"), "value": wording.phrase("manual.value")})
    parts = {"": singles}
    for id_, node in entries_of(wording.model.root, section).items():
        path = f"{section}.{id_}"
        if isinstance(node, Table):
            parts[path] = _data_table(wording, path, node.entries)
        else:
            singles.items[id_] = named(wording.name(id_), path, {"value": wording.data(node)})
    return parts


def _data_table(wording: ManualWording, path: str, rows: dict[str, Node]) -> Part:
    by_players = is_by_players(wording.model, rows)
    is_grid = all(isinstance(row, Table) for row in rows.values())
    inner = {f".{key}": capitalised(wording.word(key)) for row in rows.values() for key in entries_of(row)}
    columns = {NAME: wording.phrase("manual.player-count") if by_players else ""} | (
        inner if is_grid else {"value": ""}
    )
    items = {}
    for key in sorted(rows, key=lambda key: key.zfill(9)) if by_players else rows:
        cells = {f".{each}": wording.data(node) for each, node in entries_of(rows[key]).items()}
        cells = dict.fromkeys(inner, DASH) | cells if is_grid else {"value": wording.data(rows[key])}
        items[key] = named(wording.word(key), f"{path}.{key}", cells)
    return Part("table", items, capitalised(wording.name(path.partition(".")[2])), columns)


def dice_part(wording: ManualWording) -> Part:
    items = {
        id_: named(wording.name(id_), f"dice.{id_}", {TEXT: ", ".join(wording.value(face, of) for face in faces)})
        for id_, (faces, of) in wording.model.dice.items()
    }
    return Part("list", items, wording.phrase("manual.dice"))


def board_parts(wording: ManualWording) -> dict[str, Part]:
    board = wording.model.board
    if board is None:
        return {}
    pieces = _opening(wording)
    ground, terrain = _terrain(wording, board)
    entries = dict.fromkeys(entry for entry, _ in pieces.values())
    symbols = ", ".join(f"{wording.label(entry.symbol)} = {wording.title(entry.name, entry.id)}" for entry in entries)
    about = paragraphs(
        wording.phrase("manual.board"),
        size=wording.phrase("manual.board-size", files=board.files, ranks=board.ranks),
        pieces=symbols and wording.phrase("manual.pieces", legend=symbols),
        terrain=terrain and wording.phrase("manual.terrain", legend=terrain),
    )
    about.items["size"].paths = ("board",)
    ranks = {str(rank): Item({NAME: str(rank)}) for rank in range(board.ranks, 0, -1)}
    for cell in board.cells:
        piece = f"{wording.label(pieces[cell][0].symbol)}{pieces[cell][1] or ''}" if cell in pieces else ""
        ranks[str(board.rank(cell))].cells[file_letters(board.file(cell))] = f"{piece} {ground.get(cell, '')}".strip()
    files = [NAME, *(file_letters(file) for file in range(1, board.files + 1))]
    return {"board": about, "map": Part("board", ranks, columns=dict(zip(files, files, strict=True)))}


def _terrain(wording: ManualWording, board: Board) -> tuple[dict[int, str], str]:
    """Each cell's mark, and their legend. The commonest ground is left blank, so that the rest stands out."""
    if not board.terrain:
        return {}, ""
    usual, *others = (word for word, _ in Counter(filter(None, board.terrain)).most_common())
    names = {number: wording.name(id_) for id_, (number, _) in wording.model.words.items()}
    legend = [f"{board.legend[word]} = {names[word]}" for word in others]
    legend.append(wording.phrase("manual.unmarked", terrain=names[usual]))
    marks = {cell: board.legend[word] for cell, word in enumerate(board.terrain) if word and word != usual}
    return marks, ", ".join(legend)


def _opening(wording: ManualWording) -> dict[int, tuple[Entry, int | None]]:
    """The entry and owner on each cell at the first decision, unless chance has a say in it."""
    try:
        first, *others = (_pieces(wording.book.start(seed=seed)) for seed in range(OPENINGS_TRIED))
    except RuleFault:
        return {}
    return first if all(other == first for other in others) else {}


def _pieces(game: Game) -> dict[int, tuple[Entry, int | None]]:
    return {
        cell: (thing.entry, game.get(thing.kind.attributes["owner"], number))
        for cell, number in enumerate(game.occupant)
        if number and (thing := game.model.things[number]).entry
    }

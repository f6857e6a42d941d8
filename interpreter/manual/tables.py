"""The manual's tables: entries, fixed data, dice and the board."""

from __future__ import annotations

from collections import Counter

from ..language.board import Board, file_letters
from ..language.model import BOX, Attribute, Entry, Kind
from ..runtime import RuleFault
from ..source import Node, Table
from ..source.yaml.nodes import entries_of
from ..study.path_kinds import is_by_players
from .fixed_texts import Voice
from .leaflet import NAME, TEXT, Item, Part, capitalised, paragraphs

NOTHING = "–"
OPENINGS_TRIED = 8


def entry_parts(voice: Voice, kind: Kind) -> dict[str, Part]:
    """An attribute gets a column if any entry states it; the others are for scripts to keep."""
    entries = [entry for entry in kind.entries if entry.things]
    stated = [each for each in kind.attributes.values() if any(each.id in entry.node.entries for entry in entries)]
    columns = {NAME: voice.say("name"), "symbol": voice.say("symbol"), TEXT: voice.say("text")}
    columns |= {attribute.id: capitalised(voice.name(attribute.id)) for attribute in stated}
    columns |= {"#": voice.say("count"), "copies": voice.say("copies")}
    # Where the kind says how many there are and they wait in the box, that is only a supply for the rules to draw on.
    is_counted = any(
        "copies" in entry.node.entries
        or (len(entry.things) > 1 and voice.model.things[entry.things[0]].starts_in != BOX)
        for entry in entries
    )
    items = {entry.id: _entry_row(voice, entry, stated, is_counted) for entry in entries}
    used = {key: header for key, header in columns.items() if any(item.cells.get(key) for item in items.values())}
    total = voice.say("total", count=len(kind.things)) if is_counted and entries else ""
    return {"total": paragraphs(total=total), "entries": Part("table", items, columns=used)}


def _entry_row(voice: Voice, entry: Entry, attributes: list[Attribute], is_counted: bool) -> Item:
    name = voice.label(entry.name)
    cells = {NAME: voice.title(entry.name, entry.id), TEXT: voice.read(entry.text, entry.things[0])}
    if entry.kind and entry.kind.on_board:
        cells["symbol"] = voice.label(entry.symbol)
    for attribute in attributes:
        value = entry.printed[attribute.id]
        is_shown = value or (attribute.id in entry.node.entries and value is not False)
        if attribute.type.key:
            cells[attribute.id] = voice.data(node) if (node := entry.node.entries.get(attribute.id)) else NOTHING
        else:
            cells[attribute.id] = voice.value(value, attribute.type) if is_shown else NOTHING
    if is_counted:
        cells["#"] = str(len(entry.things))
        cells["copies"] = " ".join(voice.thing(thing).removeprefix(name).strip() for thing in entry.things).strip()
    known = voice.model.entries
    return Item(cells, (entry.path, *(known[id_].path if id_ in known else f"templates.{id_}" for id_ in entry.likes)))


def data_parts(voice: Voice, section: str) -> dict[str, Part]:
    """Single values share one table, and each table of the rulebook has its own."""
    nodes = entries_of(voice.model.root, section)
    singles = {
        id_: Item({NAME: capitalised(voice.name(id_)), "value": voice.data(node)}, (f"{section}.{id_}",))
        for id_, node in nodes.items()
        if not isinstance(node, Table)
    }
    parts = {"": Part("table", singles, columns={NAME: voice.say("name"), "value": voice.say("value")})}
    return parts | {
        f"{section}.{id_}": _data_table(voice, f"{section}.{id_}", node.entries)
        for id_, node in nodes.items()
        if isinstance(node, Table)
    }


def _data_table(voice: Voice, path: str, rows: dict[str, Node]) -> Part:
    by_players = is_by_players(voice.model, rows)
    is_grid = all(isinstance(row, Table) for row in rows.values())
    inner = {f".{key}": capitalised(voice.word(key)) for row in rows.values() for key in entries_of(row)}
    columns = {NAME: voice.say("player_count") if by_players else ""} | (inner if is_grid else {"value": ""})
    items = {}
    for key in sorted(rows, key=lambda key: key.zfill(9)) if by_players else rows:
        cells = {f".{each}": voice.data(node) for each, node in entries_of(rows[key]).items()}
        cells = dict.fromkeys(inner, NOTHING) | cells if is_grid else {"value": voice.data(rows[key])}
        items[key] = Item({NAME: capitalised(voice.word(key))} | cells, (f"{path}.{key}",))
    return Part("table", items, capitalised(voice.name(path.partition(".")[2])), columns)


def dice_part(voice: Voice) -> Part:
    items = {
        id_: Item(
            {NAME: capitalised(voice.name(id_)), TEXT: ", ".join(voice.value(face, of) for face in faces)},
            (f"dice.{id_}",),
        )
        for id_, (faces, of) in voice.model.dice.items()
    }
    return Part("list", items, voice.say("dice"))


def board_parts(voice: Voice) -> dict[str, Part]:
    board = voice.model.board
    if board is None:
        return {}
    pieces = _opening(voice)
    ground, terrain = _terrain(voice, board)
    entries = dict.fromkeys(entry for entry, _ in pieces.values())
    symbols = ", ".join(f"{voice.label(entry.symbol)} = {voice.title(entry.name, entry.id)}" for entry in entries)
    about = paragraphs(
        voice.say("board"),
        size=voice.say("board_size", files=board.files, ranks=board.ranks),
        pieces=symbols and voice.say("pieces", legend=symbols),
        terrain=terrain and voice.say("terrain", legend=terrain),
    )
    about.items["size"].paths = ("board",)
    ranks = {str(rank): Item({NAME: str(rank)}) for rank in range(board.ranks, 0, -1)}
    for cell in board.cells:
        piece = f"{voice.label(pieces[cell][0].symbol)}{pieces[cell][1] or ''}" if cell in pieces else ""
        ranks[str(board.rank(cell))].cells[file_letters(board.file(cell))] = f"{piece} {ground.get(cell, '')}".strip()
    files = [NAME, *(file_letters(file) for file in range(1, board.files + 1))]
    return {"board": about, "map": Part("board", ranks, columns=dict(zip(files, files, strict=True)))}


def _terrain(voice: Voice, board: Board) -> tuple[dict[int, str], str]:
    """Each cell's mark, and their legend. The commonest ground is left blank, so that the rest stands out."""
    if not board.terrain:
        return {}, ""
    usual, *others = (word for word, _ in Counter(filter(None, board.terrain)).most_common())
    names = {number: voice.name(id_) for id_, (number, _) in voice.model.words.items()}
    legend = [
        *(f"{board.legend[word]} = {names[word]}" for word in others),
        voice.say("unmarked", terrain=names[usual]),
    ]
    marks = {cell: board.legend[word] for cell, word in enumerate(board.terrain) if word and word != usual}
    return marks, ", ".join(legend)


def _opening(voice: Voice) -> dict[int, tuple[Entry, int | None]]:
    """The entry and owner on each cell at the first decision, unless chance has a say in it."""
    openings = []
    for seed in range(OPENINGS_TRIED):
        try:
            game = voice.book.start(seed=seed)
        except RuleFault:
            return {}
        things = {cell: voice.model.things[number] for cell, number in enumerate(game.occupant) if number}
        openings.append(
            {
                cell: (thing.entry, game.get(thing.kind.attributes["owner"], game.occupant[cell]))
                for cell, thing in things.items()
                if thing.entry
            }
        )
    return openings[0] if all(opening == openings[0] for opening in openings) else {}

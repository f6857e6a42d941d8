"""`ruleplay new`: a small game to grow, or a variant with samples that are valid once their `#` is deleted."""

import os
import re
import textwrap
from functools import partial
from pathlib import Path
from typing import Annotated

from ..language import fields
from ..language.model import Entry
from ..lint.reachability import Reach
from ..messages import Message, RulebookError, say
from ..messages.catalogue import ENGLISH, form_for
from ..messages.os_errors import reason_for
from ..messages.shell import command_line
from ..runtime import Rulebook
from ..source import Node, Scalar, Table, lookup
from ..source.files import RULEBOOKS, SUFFIXES, locate, real, shipped_files
from ..source.variants.shipped_heads import shipped_called
from ..source.yaml.nodes import entries_of
from .books import open_book
from .excerpts import assignment, numbers_among
from .output import BadValue, current_language, echo
from .parameters import Parameter, Set, With

ARTICLE = re.compile(r"^(an?|the) ")

File = Annotated[Path, Parameter("FILE", "cli.new.file")]
Base = Annotated[str | None, Parameter("--from BOOK", "cli.new.from")]


def run(file: File, book: Base = None, variants: With = (), sets: Set = ()) -> None:
    argument = Message("cli.placeholder.file")
    if file.suffix.lower() not in SUFFIXES:
        raise BadValue(argument, "cli.new.wrong-suffix", stem=file.stem or "my_variant")
    if book is not None:
        text = _starter(open_book(book, variants, sets), file, [book, *variants], current_language())
    elif variants or sets:
        raise BadValue("--with" if variants else "--set", "cli.new.needs-from")
    else:
        text = _whole_game(file, current_language())
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as written:
            written.write(text)
    except OSError as error:
        id_ = "cli.new.exists" if file.exists() else "cli.new.not-written"
        raise BadValue(argument, id_, file=file, reason=reason_for(error)) from None
    echo(Message("cli.new.written", file=file))


def _whole_game(file: Path, language: str) -> str:
    game = next(path for code in (language, ENGLISH) if (path := RULEBOOKS / "starters" / f"{code}.yaml").is_file())
    remarks = (_remark(language, verb, command_line(verb, file.name)) for verb in ("play", "validate"))
    return "\n".join([*remarks, game.read_text(encoding="utf-8")])


def _remark(language: str, key: str, command: str = "") -> str:
    return "# " + say(language, f"cli.starter.{key}", command=command)


def _starter(book: Rulebook, file: Path, bases: list[str], language: str) -> str:
    remark = partial(_remark, language)

    def sample(verb: str, lines: list[str]) -> list[str]:
        body = textwrap.indent("\n".join(lines), "#  ")
        return ["", remark(verb), f"#{verb}:", body] if lines else []

    place = book.model.root.place
    names = ", ".join(assignment("_", Scalar(_seen_from(file, base, book), place))[3:] for base in bases)
    lines = [
        remark("how"),
        *(remark(verb, command_line(verb, file.name)) for verb in ("show", "validate", "play")),
        f"extends: {names}" if len(bases) == 1 else f"extends: [{names}]",
        assignment("name", Scalar(file.stem.replace("_", " ").replace("{", "{{").replace("}", "}}"), place)),
    ]
    given = {each.path: each.value for each in book.document.changes if each.value and each.place.source.is_option}
    if given:
        changes = "\n".join(assignment(path, node) for path, node in given.items())
        lines += ["", remark("change"), "change:", textwrap.indent(changes, "  ")]
    else:
        lines += sample("change", _numbers(book))
    copied = _simplest(book)
    lines += sample("add", [_copy(book, copied, language) if copied else _hook(book)])
    lines += sample("remove", [f"- {entry.path}" for entry in _dispensable(book, copied)[-1:]])
    return "\n".join(lines) + "\n"


def _seen_from(file: Path, base: str, book: Rulebook) -> str:
    """A shipped name as it is, and a path from the new file's folder."""
    names = shipped_files()
    try:
        path = locate(base, Path(), book.model.root.place, names)
    except RulebookError:  # a name for people, which `extends` does not take, or a variant named without its game
        return shipped_called(base) or base
    if real(path) == names.get(base):
        return base
    try:
        return Path(os.path.relpath(path, file.parent)).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()


def _numbers(book: Rulebook) -> list[str]:
    """The first setting and the first entry's number, with the values that they have now."""
    model = book.model
    settings = [(f"settings.{id_}", node) for id_, node in numbers_among(entries_of(model.root, "settings")).items()]
    printed = [
        (f"{entry.path}.{id_}", node)
        for entry in model.entries.values()
        for id_, node in numbers_among(entry.node.entries).items()
        if id_ in entry.printed
    ]
    lines = [assignment(*each[0]) for each in (settings, printed) if each]
    return lines or [assignment("players", model.root.entries["players"])]


def _simplest(book: Rulebook) -> Entry | None:
    """The entry with the least to say that still does something, of those that come into play by themselves."""

    def size(entry: Entry) -> tuple[bool, bool, int]:
        written = lookup(book.document, entry.path)
        acts = "during" in entries_of(written) and "text" in entries_of(written)
        return not acts, not entry.numbers, len(assignment("_", _own(written)))

    reach = Reach(book.model)
    entries = [each for each in book.model.entries.values() if each.things and not reach.stays_in_the_box(each)]
    return min(entries, key=size, default=None)


def _own(written: Node) -> Table:
    return fields.long_form(written, "name").without("name", "text", "symbol", "rules", "values", "questions", "has")


def _copy(book: Rulebook, entry: Entry, language: str) -> str:
    assert entry.kind
    id_ = f"my_{entry.kind.id}"
    while id_ in book.model.entries:
        id_ += "_2"
    own = _own(lookup(book.document, entry.path))
    kind = form_for(entry.kind.name, language) if entry.kind.name else entry.kind.id
    name = say(language, "cli.starter.name", kind=ARTICLE.sub("", kind))
    named = Table({"name": Scalar(name, own.place), **own.entries}, own.place)
    return assignment(f"{entry.kind.section}.{id_}", named)


def _hook(book: Rulebook) -> str:
    called = Reach(book.model).routines
    rule = next((id_ for id_, rule in book.model.rules.items() if id_ != "game" and rule.routine in called), "game")
    return f"hooks.my_rule:\n  before:\n    {rule}: nothing"


def _dispensable(book: Rulebook, copied: Entry | None) -> list[Entry]:
    """Entries of a kind that has plenty, which nothing else names."""
    is_used = book.document.references.in_rules
    return [
        entry
        for entry in (copied.kind.entries if copied and copied.kind and len(copied.kind.entries) > 10 else ())
        if not is_used(entry.id) and not entry.node.entries.keys() & {"rules", "values", "questions", "has"}
    ]

"""`ruleplay manual`: the rules for people to read."""

from pathlib import Path
from typing import Annotated

import click

from ..manual.change_marks import manual_for
from ..manual.handout import handout_for
from ..manual.html_layout import as_html
from ..manual.markdown_layout import as_markdown
from .books import open_book
from .output import HTML, BadValue, check_writable, current_language, write_file
from .parameters import Book, Parameter, Set, With

MARKDOWN = (".md", ".markdown", ".txt")
Out = Annotated[Path | None, Parameter("--out FILE", "cli.manual.out")]
Changed = Annotated[bool, Parameter("--changed", "cli.manual.changed")]


def run(book: Book, variants: With = (), sets: Set = (), changed: Changed = False, out: Out = None) -> None:
    if out:
        check_writable(out, HTML + MARKDOWN, "--out")
    rulebook = open_book(book, variants, sets)
    if changed and not rulebook.document.variants:
        raise BadValue("--changed", "cli.manual.no-variant", book=rulebook.document.label)
    manual = (handout_for if changed else manual_for)(rulebook, current_language())
    if out:
        write_file(out, as_html(manual) if out.suffix.lower() in HTML else as_markdown(manual), "--out")
    else:
        click.echo(as_markdown(manual).encode(), nl=False)

"""`ruleplay manual`: the rules for people to read."""

from pathlib import Path
from typing import Annotated

import click

from ..manual.change_marks import manual_for
from ..manual.html_layout import as_html
from ..manual.markdown_layout import as_markdown
from .books import open_book
from .output import HTML, check_writable, current_language, write_file
from .parameters import Book, Parameter, Set, With

MARKDOWN = (".md", ".markdown", ".txt")
Out = Annotated[Path | None, Parameter("--out FILE", "cli.manual.out")]


def run(book: Book, variants: With = (), sets: Set = (), out: Out = None) -> None:
    if out:
        check_writable(out, HTML + MARKDOWN, "--out")
    rulebook = open_book(book, variants, sets)
    manual = manual_for(rulebook, current_language())
    if out:
        write_file(out, as_html(manual) if out.suffix.lower() in HTML else as_markdown(manual), "--out")
    else:
        click.echo(as_markdown(manual).encode(), nl=False)

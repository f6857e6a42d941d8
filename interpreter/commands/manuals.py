"""`ruleplay manual`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from .common import AlwaysPlain, Book, Language, Set, With, open_book, reporting_faults
from .language import chosen_language
from .output import HTML, check_writable, write_file

MARKDOWN = (".md", ".markdown", ".txt")


def manual(
    book: Book,
    variants: With = None,
    sets: Set = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write FILE.html, a page to print, or FILE.md.")
    ] = None,
    language: Language = None,
    plain: AlwaysPlain = False,
) -> None:
    """Write the rules for people to read, as Markdown or as a page to print.

    Example: ruleplay manual bang --lang ko --out rules.html
    """
    from ..manual import as_html, as_markdown, leaflet_for

    language = chosen_language(language)
    if out:
        check_writable(out, HTML + MARKDOWN, "--out")
    rulebook = open_book(book, variants, sets)
    with reporting_faults():
        leaflet = leaflet_for(rulebook, language)
    if out:
        write_file(out, as_html(leaflet) if out.suffix.lower() in HTML else as_markdown(leaflet), "--out")
    else:
        typer.echo(as_markdown(leaflet).encode(), nl=False)


COMMANDS = {"manual": manual}

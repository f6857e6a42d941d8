"""`ruleplay manual`, and the writing of the pages that commands produce."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from .common import Book, Language, Set, With, open_book, reporting_faults
from .language import chosen_language

HTML = (".html", ".htm")
MARKDOWN = (".md", ".markdown", ".txt")


def manual(
    book: Book,
    variants: With = None,
    sets: Set = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write FILE.html, a page to print, or FILE.md.")
    ] = None,
    language: Language = None,
    plain: Annotated[bool, typer.Option("--plain", hidden=True)] = False,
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


def check_writable(file: Path, suffixes: tuple[str, ...], option: str) -> None:
    """Before any long work. The suffix also keeps a slip from overwriting a rulebook."""
    if file.suffix.lower() not in suffixes:
        raise typer.BadParameter(f"`{file}` must end in one of {', '.join(suffixes)}", param_hint=option)
    if not os.path.isdir(file.parent):
        raise typer.BadParameter(f"there is no folder `{file.parent}`", param_hint=option)
    if os.path.isdir(file) or not os.access(file if os.path.exists(file) else file.parent, os.W_OK):
        raise typer.BadParameter(f"`{file}` cannot be written", param_hint=option)


def write_file(file: Path, text: str, option: str) -> None:
    try:
        file.write_text(text, "utf-8")
    except OSError as error:
        raise typer.BadParameter(f"`{file}` cannot be written: {error.strerror}", param_hint=option) from None


COMMANDS = {"manual": manual}

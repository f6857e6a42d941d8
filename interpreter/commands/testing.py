"""`ruleplay test`"""

from __future__ import annotations

import typer

from ..checking.examples import Examples
from ..reading import render
from .common import Book, Set, With, open_book


def test(book: Book, variants: With = None, sets: Set = None) -> None:
    """Run a rulebook's examples."""
    results = list(Examples(open_book(book, variants, sets)).run_all())
    for result in results:
        if result.failure:
            typer.echo(("(inherited) " if result.inherited else "") + render(result.failure))
    failed = [result for result in results if result.failure and not result.inherited]
    typer.echo(f"{len(results)} examples, {len(failed)} failed")
    raise typer.Exit(bool(failed))


COMMANDS = {"test": test}

"""`ruleplay validate`"""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Annotated

import typer

from ..language.culprits import in_order
from ..messages import Finding, RulebookError, UnknownBook, render
from ..runtime import load
from .common import AlwaysPlain, Set, With, say


def validate(
    books: Annotated[list[str], typer.Argument(metavar="BOOK...", help="Shipped names, or paths of files or folders.")],
    variants: With = None,
    sets: Set = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, for editors and scripts.")] = False,
    plain: AlwaysPlain = False,
) -> None:
    """Check rulebooks: their YAML, names and types, the setup for every player count, and a few quick games.

    Example: ruleplay validate my_variant.yaml
    """
    from ..playtest import validation
    from ..playtest.evidence import counted

    status, reports, everything = 0, [], []
    for name in books:
        findings: list[Finding]
        try:
            book = load(name, variants or (), sets or ())
            result = validation.validate(book)
            findings, games = in_order(result.findings), result.games
        except RulebookError as error:
            findings, games = list(error.findings), 0
            status = max(status, 2 if isinstance(error, UnknownBook) else 1)
        errors = sum(finding.severity == "error" for finding in findings)
        warnings = len(findings) - errors
        status = max(status, int(errors > 0))
        reports.append({"book": name, "valid": not errors, "errors": errors, "warnings": warnings, "games": games})
        everything += [{"book": name, **finding.to_json()} for finding in findings]
        if not as_json:
            for finding in findings:
                typer.echo(render(finding) + "\n")
            tally = " and ".join(counted(*each) for each in ((errors, "error"), (warnings, "warning")) if each[0])
            if errors:
                say(f"{name} has {tally}.")
            else:
                counts = ", ".join(map(str, book.player_counts))
                verdict = f"valid, with {tally}" if tally else "valid"
                say(f"{name} is {verdict}. Played {counted(games, 'game')} for {counts} players.")
    if as_json:
        typer.echo(json.dumps({"valid": not status, "books": reports, "findings": everything}, indent=2))
    raise typer.Exit(status)


COMMANDS: dict[str, Callable[..., None]] = {"validate": validate}

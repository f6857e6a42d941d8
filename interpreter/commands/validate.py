"""`ruleplay validate`: every finding in some rulebooks, and a verdict on each."""

import json
import sys
from collections.abc import Sequence
from typing import Annotated

import click

from ..messages import AND, Message, RulebookError, UnknownBook, joined, render
from ..messages.report import by_place
from ..playtest.validation import validate
from ..runtime import load
from .output import current_language, echo
from .parameters import Parameter, Set, With

Books = Annotated[Sequence[str], Parameter("BOOK...", "cli.validate.books")]
Json = Annotated[bool, Parameter("--json", "cli.validate.json")]


def run(books: Books, variants: With = (), sets: Set = (), as_json: Json = False) -> None:
    language, status, reports, everything = current_language(), 0, [], []
    for name in books:
        try:
            book = load(name, variants, sets)
            result = validate(book)
            findings, games, counts = by_place(result.findings), result.games, ", ".join(map(str, book.player_counts))
        except RulebookError as error:
            findings, games, counts = list(error.findings), 0, ""
            status = max(status, 2 if isinstance(error, UnknownBook) else 1)
        errors = sum(finding.severity == "error" for finding in findings)
        warnings = len(findings) - errors
        status = max(status, int(errors > 0))
        reports.append({"book": name, "valid": not errors, "errors": errors, "warnings": warnings, "games": games})
        everything += [{"book": name, **finding.to_json(language)} for finding in findings]
        if not as_json:
            for finding in findings:
                echo(render(finding, language) + "\n")
            tallies = Message("cli.validate.errors", count=errors), Message("cli.validate.warnings", count=warnings)
            tally = joined((each for each in tallies if each["count"]), AND)
            verdict = "invalid" if errors else "valid-with-warnings" if warnings else "valid"
            echo(Message(f"cli.verdict.{verdict}", book=name, tally=tally, count=games, players=counts))
    if as_json:
        click.echo(json.dumps({"valid": not status, "books": reports, "findings": everything}, indent=2))
    sys.exit(status)

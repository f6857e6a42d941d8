"""`ruleplay validate`: every finding in some rulebooks, and a verdict on each."""

import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NoReturn

import click

from ..messages import AND, Message, RulebookError, UnknownBook, joined, render
from ..messages.report import by_place
from ..playtest.validation import validate
from ..runtime import load
from .books import player_counts
from .output import current_language, echo
from .parameters import Parameter, Set, With
from .streams import UNUSABLE

Books = Annotated[Sequence[str], Parameter("BOOK...", "cli.validate.books")]
Json = Annotated[bool, Parameter("--json", "cli.validate.json")]
Watch = Annotated[bool, Parameter("--watch", "cli.validate.watch")]
POLL_SECONDS = 0.2


def run(books: Books, variants: With = (), sets: Set = (), as_json: Json = False, watch: Watch = False) -> None:
    if watch:
        _watch(books, variants, sets, as_json)
    sys.exit(_report(books, variants, sets, as_json, indent=2))


def _watch(books: Sequence[str], variants: Sequence[str], sets: Sequence[str], as_json: bool) -> NoReturn:
    """It polls, which works alike on every system and with editors that save by replacing the file."""
    from ..editor.watched_files import files_of, meant_by, stamps

    is_first = True
    while True:
        seen = stamps(files_of(path for name in (*books, *variants) for path in meant_by(name, Path())))
        if not as_json and not is_first:
            click.clear()
        if _report(books, variants, sets, as_json, indent=None) == UNUSABLE and is_first:
            sys.exit(UNUSABLE)
        is_first = False
        if not as_json:
            echo(Message("cli.validate.watching", time=time.strftime("%H:%M:%S")))
        while (now := stamps(seen)) == seen:
            time.sleep(POLL_SECONDS)
        while now != seen:  # until the save is over
            time.sleep(POLL_SECONDS / 2)
            seen, now = now, stamps(seen)


def _report(
    books: Sequence[str], variants: Sequence[str], sets: Sequence[str], as_json: bool, indent: int | None
) -> int:
    """Gives the exit status."""
    language, status, reports, everything = current_language(), 0, [], []
    for name in books:
        try:
            book = load(name, variants, sets)
            result = validate(book)
            findings, games, players = by_place(result.findings), result.games, player_counts(book)
        except RulebookError as error:
            findings, games, players = list(error.findings), 0, None
            status = max(status, UNUSABLE if isinstance(error, UnknownBook) else 1)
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
            echo(Message(f"cli.verdict.{verdict}", book=name, tally=tally, count=games, players=players))
    if as_json:
        click.echo(json.dumps({"valid": not status, "books": reports, "findings": everything}, indent=indent))
    return status

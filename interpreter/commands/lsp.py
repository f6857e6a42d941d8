"""`ruleplay lsp`: a language server, for an editor to start."""

import sys

import click

from ..editor.language_server import Session
from ..messages import Message
from .output import current_language, echo


def run() -> None:
    if sys.stdin.isatty():
        echo(Message("cli.lsp.in-terminal"), err=True)
    Session(current_language(), bool(click.get_current_context().obj), _validating).run()


def _validating(language: str) -> list[str]:
    """`-P` keeps Python from importing what lies in the editor's folder."""
    start = f"from {__package__} import main; main()"
    return [sys.executable, "-P", "-c", start, "validate", "--json", "--lang", language]

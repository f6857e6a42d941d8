"""What a command says and in which language, and the files that an option asks it to write."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from ..messages import Finding, Message, Words, harmless_lines, render
from ..messages.catalogue import WordedError, in_language, languages
from ..messages.os_errors import reason_for
from .locales import system_language

HTML = (".html", ".htm")


class UsageError(WordedError):
    """The command line is at fault. It is shown under the command's usage, with exit status 2."""


class BadValue(UsageError):
    """`name` is the option or argument at fault, if it is only one. `cause` may be a message's id."""

    def __init__(self, name: Words | str | None, cause: Words | str, /, **arguments: object) -> None:
        cause = Message(cause, **arguments) if isinstance(cause, str) else cause
        super().__init__(Message("cli.bad-value" if name else "cli.bad-values", name=name, cause=cause))


def current_language() -> str:
    """What `--lang` says, or else the system's."""
    return click.get_current_context().obj or system_language()


def prefer_language(language: str) -> None:
    """Over the system's, for the rest of the command, if there is a catalogue for it."""
    context = click.get_current_context()
    context.obj = context.obj or (language if language in languages() else None)


def echo(words: Words | str, *, err: bool = False) -> None:
    """Much of it comes from a rulebook, which must not steer the terminal."""
    click.echo(harmless_lines(in_language(words, current_language())), err=err)


def echo_findings(findings: Iterable[Finding], *, err: bool = False) -> None:
    for finding in findings:
        echo(f"\n{render(finding, current_language())}", err=err)


def check_writable(file: Path, suffixes: tuple[str, ...], option: str) -> None:
    """Before any long work. The suffix also keeps a slip from overwriting a rulebook."""
    if file.suffix.lower() not in suffixes:
        raise BadValue(option, "cli.file.wrong-suffix", file=file, suffixes=", ".join(suffixes))
    if not os.path.isdir(file.parent):
        raise BadValue(option, "cli.file.no-folder", folder=file.parent)
    if os.path.isdir(file) or not os.access(file if os.path.exists(file) else file.parent, os.W_OK):
        raise BadValue(option, "cli.file.unwritable", file=file)


def write_file(file: Path, text: str | bytes, option: str, *, append: bool = False) -> None:
    try:
        with file.open("ab" if append else "wb") as written:
            written.write(text if isinstance(text, bytes) else text.encode(errors="backslashreplace"))
    except OSError as error:
        raise BadValue(option, "cli.file.not-written", file=file, reason=reason_for(error)) from None

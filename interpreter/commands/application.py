"""The `ruleplay` command, which hands over to the `run` of the module that is named for the chosen command."""

from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import Annotated

import click

from ..messages import Message, joined
from .output import UsageError
from .parameters import Parameter
from .usage import Command

COMMANDS = (
    *("play", "host", "join", "resume", "replay"),
    *("list", "show", "new", "diff", "validate", "test"),
    *("simulate", "compare", "sweep", "manual", "cards", "lsp"),
)


def run(
    words: Annotated[Sequence[str], Parameter("COMMAND [ARGS]...", "")] = (),
    wants_version: Annotated[bool, Parameter("--version", "cli.help.version")] = False,
) -> None:
    context = click.get_current_context()
    if wants_version:
        from importlib.metadata import version  # slow to import

        return click.echo(f"ruleplay {version('ruleplay')}")
    if not words:
        return click.echo(context.get_help())
    name, *rest = words
    if name not in COMMANDS:
        near = joined(f"'{each}'" for each in get_close_matches(name, COMMANDS))
        raise UsageError(Message("cli.unknown-command.near" if near else "cli.unknown-command", name=name, near=near))
    try:
        command = Command(name, import_module(f".{name}", __package__).run)
    except KeyboardInterrupt as interruption:  # still starting, so it is for `main` to report
        raise RuntimeError from interruption
    with command.make_context(name, rest, context) as inner:
        command.invoke(inner)


application = Command("ruleplay", run, COMMANDS)

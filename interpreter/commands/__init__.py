"""The `ruleplay` command. Each module here is one command, and imports its machinery only when it runs."""

from __future__ import annotations

import typer

from . import browsing, manuals, playing, studying, testing, validating

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for module in (playing, browsing, validating, testing, studying, manuals):
    for name, command in module.COMMANDS.items():
        app.command(name)(command)


@app.callback()
def ruleplay() -> None:
    """Play, vary and check tabletop games whose rules are YAML."""


def main() -> None:
    app(prog_name="ruleplay")

"""Runs `ruleplay` within the test's own process."""

from click.testing import CliRunner
from ruleplay.commands.application import application


def invoke(*words, typed=()):
    """The result has `exit_code`, `stdout`, `stderr`, and both together as `output`."""
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(application, list(map(str, words)), lines, catch_exceptions=False)

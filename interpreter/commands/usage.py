"""Makes a click command of a function, and explains a wrong command line in the user's language."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from inspect import signature
from typing import Any, NoReturn, get_args, get_origin

import click

from ..messages import OR, Message, RulebookError, UnknownBook, Words, joined
from ..messages.catalogue import languages
from .help_page import help_page, placeholders, usage_line
from .locales import asked_language
from .output import BadValue, UsageError, current_language, echo
from .parameters import Parameter
from .streams import INTERRUPTED, UNUSABLE

LANGUAGE = Parameter(f"--lang {'|'.join(languages())}", "cli.help.lang")
HELP = Parameter("--help", "cli.help.help")
NEGATIVE = re.compile(r"-[0-9]")
SHIELD = "\0"  # keeps click from taking a negative number for an option; no command line can hold it


@contextmanager
def _quiet_on_ctrl_c() -> Iterator[None]:
    """Click would answer in English, and with another status."""
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


class Command(click.Command):
    """Click splits the line into values. All that is said about it comes from the catalogue."""

    def __init__(self, name: str, run: Callable[..., None], commands: Sequence[str] = ()) -> None:
        super().__init__(name, context_settings={"allow_extra_args": True, "allow_interspersed_args": not commands})
        self.run, self.subcommands = run, commands
        self.path = name if commands else f"ruleplay {name}"
        self.defaults: dict[Parameter, object] = {}
        self.types: dict[str, tuple[Parameter, type]] = {}
        for key, each in signature(run, eval_str=True).parameters.items():
            hint, parameter = get_args(each.annotation)
            kind, is_required = (*get_args(hint), hint)[0], each.default is each.empty
            self.defaults[parameter], self.types[key] = each.default, (parameter, kind)
            self.params.append(_for_click(key, parameter, kind is bool, get_origin(hint) is Sequence, is_required))
        self.defaults |= {LANGUAGE: None, HELP: None}
        self.params.append(click.Option(["--lang"]))
        if "plain" not in self.types and not commands:  # accepted by commands that have no other way
            self.params.append(click.Option(["--plain"], is_flag=True))

    def get_usage(self, ctx: click.Context) -> str:
        return usage_line(self.path, self.defaults, current_language())

    def get_help(self, ctx: click.Context) -> str:
        return help_page(str(self.name), self.get_usage(ctx), self.defaults, self.subcommands, current_language())

    @_quiet_on_ctrl_c()
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.obj = ctx.obj or asked_language(args)
        try:
            if extra := super().parse_args(ctx, [SHIELD + word if NEGATIVE.match(word) else word for word in args]):
                self._refuse(ctx, Message("cli.extra-arguments", words=_unshielded(" ".join(extra))))
        except click.NoSuchOption as error:
            near = joined(sorted(error.possibilities or ()))
            id_ = "cli.unknown-option.near" if near else "cli.unknown-option"
            self._refuse(ctx, Message(id_, option=error.option_name, near=near))
        except click.BadOptionUsage as error:
            is_flag = error.option_name in ("--plain", *(each.written for each in self.defaults))
            id_ = "cli.takes-no-value" if is_flag else "cli.needs-value"
            self._refuse(None, Message(id_, option=error.option_name))
        except click.MissingParameter as error:
            missing = self.types[str(error.param and error.param.name)][0]
            name = placeholders(missing.word, current_language())
            self._refuse(ctx, Message("cli.missing-option" if missing.is_option else "cli.missing-argument", name=name))
        return []

    @_quiet_on_ctrl_c()
    def invoke(self, ctx: click.Context) -> None:
        given = {key: _unshielded(value) for key, value in ctx.params.items() if value not in (None, ())}
        try:
            if given.get("lang", languages()[0]).lower() not in languages():
                raise BadValue("--lang", "cli.unknown-language", languages=joined(languages(), OR))
            self.run(**{key: _converted(value, *self.types[key]) for key, value in given.items() if key in self.types})
        except UsageError as error:
            self._refuse(ctx, error.cause)
        except RulebookError as error:
            from .books import fault_report  # not before, since `--help` does not need the engine

            echo(fault_report(error), err=True)
            sys.exit(UNUSABLE if isinstance(error, UnknownBook) else 1)

    def _refuse(self, ctx: click.Context | None, cause: Words) -> NoReturn:
        if ctx:
            echo(Message("cli.try-help", usage=self.get_usage(ctx), command=self.path), err=True)
        echo(Message("cli.usage-error", cause=cause), err=True)
        sys.exit(UNUSABLE)


def _unshielded(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_unshielded, value))
    return value.replace(f"{SHIELD}-", "-") if isinstance(value, str) else value


def _for_click(key: str, parameter: Parameter, is_flag: bool, is_list: bool, is_required: bool) -> click.Parameter:
    if is_flag:
        return click.Option([parameter.word, key], is_flag=True)
    if parameter.is_option:
        return click.Option([parameter.word, key], multiple=is_list, required=is_required)
    return click.Argument([key], nargs=-1 if is_list else 1, required=is_required)


def _converted(given: object, parameter: Parameter, kind: type) -> object:
    if not isinstance(given, str):
        return given
    name = f"'{parameter.word}'"
    try:
        value = kind(given)
    except ValueError:
        raise BadValue(name, "cli.not-a-whole-number" if kind is int else "cli.not-a-number") from None
    if parameter.highest is not None and not value <= parameter.highest:  # nor is `nan`
        raise BadValue(name, "cli.too-high", highest=parameter.highest)
    if parameter.lowest is not None and value < parameter.lowest:
        raise BadValue(name, "cli.too-low", lowest=parameter.lowest)
    return value

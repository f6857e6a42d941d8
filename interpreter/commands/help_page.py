"""Lays out `--help` and the usage line, in any language."""

import re
from collections.abc import Mapping, Sequence
from inspect import Signature
from unicodedata import east_asian_width

import click

from ..messages import say
from .parameters import Parameter

Declared = Mapping[Parameter, object]  # each with its default, or Signature.empty if it is required
FILLER = "\0"  # click wraps by counting characters, so one that takes two columns is followed by this meanwhile


def placeholders(written: str, language: str) -> str:
    """Words in capitals, such as BOOK, stand for what is to be typed, and are translated."""
    return re.sub("[A-Z]{2,}", lambda word: say(language, f"cli.placeholder.{word[0].lower()}"), written)


def usage_line(path: str, declared: Declared, language: str) -> str:
    arguments = (
        f"[{each.written}]" if default is None else each.written
        for each, default in declared.items()
        if not each.is_option
    )
    return say(language, "cli.usage", line=placeholders(" ".join([path, "[OPTIONS]", *arguments]), language))


def help_page(name: str, usage: str, declared: Declared, commands: Sequence[str], language: str) -> str:
    page = click.HelpFormatter()
    page.write(f"{usage}\n\n")
    example = say(language, f"cli.{name}.example")
    with page.indentation():
        as_it_is = "\b\n" * ("\n" in example)
        page.write_text(_widened(f"{say(language, f'cli.{name}.summary')}\n\n{as_it_is}{example}"))
    sections: dict[str, list[tuple[str, str]]] = {"arguments": [], "options": [], "commands": []}
    for each, default in declared.items():
        if each.help:
            row = placeholders(each.written, language), say(language, each.help) + _remarks(each, default, language)
            sections["options" if each.is_option else "arguments"].append((_widened(row[0]), _widened(row[1])))
    sections["commands"] = [(each, _widened(say(language, f"cli.{each}.summary"))) for each in commands]
    for heading, rows in sections.items():
        if rows:
            with page.section(say(language, f"cli.heading.{heading}")):
                page.write_dl(rows)
    return page.getvalue().replace(FILLER, "").rstrip("\n")


def _remarks(parameter: Parameter, default: object, language: str) -> str:
    remarks = [say(language, "cli.default", value=default)] if type(default) in (int, float) else []
    if parameter.highest is not None:
        remarks.append(say(language, "cli.between", lowest=parameter.lowest, highest=parameter.highest))
    elif parameter.lowest is not None:
        remarks.append(say(language, "cli.at-least", lowest=parameter.lowest))
    if default is Signature.empty:
        remarks.append(say(language, "cli.required"))
    return f"  [{'; '.join(remarks)}]" if remarks else ""


def _widened(text: str) -> str:
    return "".join(char + FILLER * (east_asian_width(char) in "WF") for char in text)

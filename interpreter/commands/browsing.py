"""`ruleplay list`, `show`, `new` and `diff`"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from ..language import fields
from ..messages import RulebookError
from ..source.files import SUFFIXES
from ..source.variants.shipped_heads import heads
from .common import AlwaysPlain, Book, Language, Set, With, open_book, say
from .contents import contents, excerpt, in_language
from .language import chosen_language


def list_books(language: Language = None, plain: AlwaysPlain = False) -> None:
    """List the shipped rulebooks and their variants.

    Example: ruleplay list --lang ko
    """
    language, files = chosen_language(language), heads()
    width = max(map(len, files)) + 2
    for name, head in files.items():
        title = in_language(head.get("name"), language)
        if counts := ", ".join(each.text for each in fields.scalars(head.get("players"))):
            title += f" ({counts}명)" if language == "ko" else f" ({counts} players)"
        about = in_language(head.get("text"), language) if "/" in name else ""
        summary = ": ".join(filter(None, (title, "" if "{" in about else about.partition(". ")[0].rstrip("."))))
        say(f"{'  ' * ('/' in name) + name:<{width}}  {summary}")
    start = "이렇게 시작하세요" if language == "ko" else "Start one like this"
    game, _, variant = next(name for name in files if "/" in name).partition("/")
    say(f"\n{start}: ruleplay play {game} --with {variant}")


def show(
    book: Book,
    path: Annotated[str | None, typer.Argument(metavar="PATH", help="A dotted path, as a variant writes it.")] = None,
    variants: With = None,
    sets: Set = None,
    language: Language = None,
    plain: AlwaysPlain = False,
) -> None:
    """Show what can be changed, or one part's YAML, ready to copy.

    Example: ruleplay show bang settings
    """
    language, rulebook = chosen_language(language), open_book(book, variants, sets)
    try:
        say(contents(rulebook, language) if path is None else excerpt(rulebook, path))
    except RulebookError as error:
        finding = error.findings[0]
        fix = finding.fix or "leave PATH out to see every path"
        raise typer.BadParameter(f"{finding.message}; {fix}", param_hint="PATH") from None


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, such as my_variant.yaml.")],
    book: Annotated[str, typer.Option("--from", metavar="BOOK", help="The rulebook or variant to start from.")],
    variants: With = None,
    sets: Set = None,
    language: Language = None,
) -> None:
    """Start a variant, in a new file.

    Example: ruleplay new my_variant.yaml --from bang
    """
    from .starter import starter

    if file.suffix.lower() not in SUFFIXES:
        raise typer.BadParameter(
            f"its name must end in .yaml, as in `{file.stem or 'my_variant'}.yaml`", param_hint="FILE"
        )
    text = starter(open_book(book, variants, sets), file, [book, *(variants or ())], chosen_language(language))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as written:
            written.write(text)
    except OSError as error:
        cause = "already exists, and is left as it is" if file.exists() else f"cannot be written: {error.strerror}"
        raise typer.BadParameter(f"`{file}` {cause}; choose another name", param_hint="FILE") from None
    say(f"Wrote {file}. Open it in a text editor: its comments say what to do next.")


def diff(
    before: Annotated[str, typer.Argument(metavar="BOOK", help="The rulebook to compare from.")],
    after: Annotated[str, typer.Argument(metavar="BOOK", help="The rulebook to compare to.")],
    language: Language = None,
    plain: AlwaysPlain = False,
) -> None:
    """Say what the second rulebook adds, removes and changes.

    Example: ruleplay diff bang my_variant.yaml
    """
    from .changes import described_changes

    language = chosen_language(language)
    say(described_changes(open_book(before), open_book(after), language) or "The two have the same rules.")


COMMANDS: dict[str, Callable[..., None]] = {"list": list_books, "show": show, "new": new, "diff": diff}

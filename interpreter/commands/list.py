"""`ruleplay list`: the shipped rulebooks and their variants."""

from ..language import fields
from ..messages import Message, say
from ..source.variants.shipped_heads import heads
from .excerpts import label_of
from .output import current_language, echo


def run() -> None:
    files = heads()
    width = max(map(len, files)) + 2
    for name, head in files.items():
        title = label_of(head.get("name"))
        if counts := ", ".join(each.text for each in fields.scalars(head.get("players"))):
            title = say(current_language(), "cli.list.game", title=title, counts=counts)
        about = label_of(head.get("text")) if "/" in name else ""
        summary = ": ".join(filter(None, (title, "" if "{" in about else about.partition(". ")[0].rstrip("."))))
        echo(f"{'  ' * ('/' in name) + name:<{width}}  {summary}")
    game, _, variant = next(name for name in files if "/" in name).partition("/")
    echo(Message("cli.list.start", game=game, variant=variant))

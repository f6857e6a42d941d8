"""How an argument or option is declared, and those that several commands share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Parameter:
    """Annotates a parameter of a command's `run`, whose type and default say the rest."""

    written: str  # as in the help: `BOOK`, `--plain` or `--seed N`
    help: str  # a message's id
    lowest: int | None = None
    highest: int | None = None

    @property
    def word(self) -> str:
        return self.written.partition(" ")[0]

    @property
    def is_option(self) -> bool:
        return self.written.startswith("--")


Book = Annotated[str, Parameter("BOOK", "cli.help.book")]
With = Annotated[Sequence[str], Parameter("--with VARIANT", "cli.help.with")]
Set = Annotated[Sequence[str], Parameter("--set PATH=VALUE", "cli.help.set")]
Players = Annotated[int | None, Parameter("--players N", "cli.help.players")]
Seed = Annotated[int | None, Parameter("--seed N", "cli.help.seed")]

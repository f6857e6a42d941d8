"""Shows which rule or hook ran, from which line, with which values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..language.model import Site
from ..messages import ENGLISH, say
from ..runtime import Game, Rulebook
from ..runtime.events import History
from ..runtime.explanations import shown
from ..runtime.options import plain


def is_a_step(site: Site) -> bool:
    """Whether it is something that the game does, and not just something that it works out."""
    return site.sort in ("rule", "hook", "action", "ending")


def traced(book: Rulebook) -> Rulebook:
    """The same rules, compiled to tell a game's watcher of everything that runs."""
    return book.instrumented(is_a_step)


class Tracer:
    """A watcher: `traced(book).start(players, seed, watcher=Tracer(print))`. It shows secrets too."""

    def __init__(self, write: Callable[[str], None], language: str = ENGLISH) -> None:
        self._write, self._language = write, language
        self._moment: History | None = None
        self._modified: set[str] = set()

    def __call__(self, game: Game, site: Site, values: tuple[Any, ...]) -> None:
        model = game.model
        given = ", ".join(
            f"{variable.id}={shown(plain(model, value, variable.type))}"
            for variable, value in zip(site.variables, values, strict=True)
        )
        step = say(self._language, f"test.trace.{site.sort}", path=site.path)
        place = site.place
        where = place.render(self._language) if place.address else f"{place.source.name}:{place.line}"
        line = f"{where}: {step}" + (f" ({given})" if given else "")
        if site.sort == "hook" and site.path.split(".")[-2] == "modify":
            # A value is worked out for every option that depends on it, which would bury the rest.
            if game.past is not self._moment:
                self._moment, self._modified = game.past, set()
            if line in self._modified:
                return
            self._modified.add(line)
        self._write(line)

"""Shows on standard error how far the search for faults has come."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..messages import say
from .exploration.fault_search import Search


@contextmanager
def progress(search: Search, language: str, plain: bool) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal; elsewhere a line for each tenth of a search whose length was asked for."""
    if plain or not sys.stderr.isatty():
        tenths = set[int]()

        def write_line(done: float) -> None:
            if search.wanted and 0 < (tenth := int(done * 10)) < 10 and tenth not in tenths:
                tenths.add(tenth)
                print(say(language, "test.progress.line", games=search.games, wanted=search.wanted), file=sys.stderr)

        yield write_line
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(say(language, "test.progress.start"), total=1)

        def move_bar(done: float) -> None:
            id_ = "test.progress.shortening" if search.failure else "test.progress.game"
            bar.update(task, completed=done, description=say(language, id_, games=search.games))

        yield move_bar

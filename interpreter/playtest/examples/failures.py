"""Stops an example at the line that is wrong, or that does not come true."""

from typing import NoReturn

from ...messages import Place, RulebookError, Words, error


def fail(place: Place, id_: str, /, *, fix: Words | None = None, **arguments: object) -> NoReturn:
    raise RulebookError([error(place, id_, fix=fix, related=(), **arguments)])

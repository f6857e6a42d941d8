"""Checks the names and types in scripts, and turns them into terms."""

from . import calls, expressions, names, statements  # noqa: F401  Each registers the forms that it checks.
from .scope import Checker, Observer, Scope
from .texts import check_line, check_text

__all__ = ["Checker", "Observer", "Scope", "check_line", "check_text"]

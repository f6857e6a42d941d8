"""Turns terms into integer-only Python, and that into machine code. Of what an author wrote, it holds only numbers."""

from . import emit_calls, emit_decisions, emit_expressions, emit_lists, emit_reports, emit_statements  # noqa: F401  Each registers the terms that it writes.
from .driver import Compiler
from .python_ir import Origin

__all__ = ["Compiler", "Origin"]

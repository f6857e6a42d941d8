"""Turns terms into Python code objects. Nothing that an author wrote appears in that code, only numbers."""

from . import emit_calls, emit_decisions, emit_expressions, emit_lists, emit_probes, emit_statements  # noqa: F401  Each registers the terms that it writes.
from .driver import Compiler
from .python_ir import Origin

__all__ = ["Compiler", "Origin"]

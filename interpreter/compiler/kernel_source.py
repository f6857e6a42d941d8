"""The kernel as one set of names, from which each rulebook's code starts."""

from __future__ import annotations

import ast
import inspect
import re
from functools import cache, cached_property
from importlib import import_module
from pkgutil import iter_modules
from types import FunctionType
from typing import Any

from . import kernel as package
from .kernel import intrinsics, rulebook_code
from .kernel.memory import Layout


class Kernel:
    CALL = re.compile(r"(\w+)\(m\b")

    def __init__(self) -> None:
        self._modules = [import_module(f"{package.__name__}.{each.name}") for each in iter_modules(package.__path__)]
        self.constants: dict[str, int] = {}
        self.functions: dict[str, FunctionType] = {}
        for module in self._modules:
            for name, value in vars(module).items():
                if type(value) is int:
                    assert self.constants.setdefault(name, value) == value, name
                elif isinstance(value, FunctionType) and value.__module__ == module.__name__:
                    assert self.functions.setdefault(name, value) is value, name

    def parameters(self, name: str) -> list[tuple[str, int | None]]:
        """Those after `m`, each with its default."""
        code, defaults = self.functions[name].__code__, self.functions[name].__defaults__ or ()
        names = code.co_varnames[1 : code.co_argcount]
        return list(zip(names, [None] * (len(names) - len(defaults)) + list(defaults), strict=True))

    def namespace(self, layout: Layout) -> dict[str, Any]:
        """For CPython: a copy of each function that sees this layout, and none of Python's other built-ins."""
        names: dict[str, Any] = {**self.constants, "L": layout, "Stop": intrinsics.Stop}
        names["__builtins__"] = {"min": min, "max": max, "abs": abs, "range": range}
        for name, function in self.functions.items():
            if function.__module__ == intrinsics.__name__:
                names[name] = function
            elif function.__module__ != rulebook_code.__name__:
                names[name] = FunctionType(function.__code__, names)
        names["hash_message"] = intrinsics.hash_by_library
        return names

    @cached_property
    def trees(self) -> dict[str, ast.FunctionDef]:
        """For machine code."""
        modules = (module for module in self._modules if module not in (intrinsics, rulebook_code))
        nodes = (node for module in modules for node in ast.parse(inspect.getsource(module)).body)
        return {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}


@cache
def kernel() -> Kernel:
    return Kernel()

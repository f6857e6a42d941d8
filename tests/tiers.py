"""Takes the choice between CPython and machine code away from the clock."""

from unittest.mock import patch

import pytest
from ruleplay.compiler import executable
from ruleplay.compiler.executable import INTERPRETED, OPTIMISED, QUICK, Entry

__all__ = ["INTERPRETED", "OPTIMISED", "QUICK", "at_least", "needs_llvm"]

needs_llvm = pytest.mark.skipif(not executable.HAS_LLVM, reason="llvmlite is not installed")


def at_least(tier):
    """Within it, code starts at that tier; `INTERPRETED` also stays there. Load rulebooks inside it."""
    if tier == INTERPRETED:
        return patch.object(executable, "HAS_LLVM", False)
    usual = Entry.__init__

    def promoted(entry, *arguments):
        usual(entry, *arguments)
        entry.promote(tier)

    return patch.object(Entry, "__init__", promoted)

"""Shipped rulebooks, each loaded once."""

from functools import cache

import pytest
import ruleplay


@pytest.fixture(scope="session")
def shipped_book():
    return cache(ruleplay.load)

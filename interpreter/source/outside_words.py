"""Finds the message for words that come from outside the catalogue: from the schemas, libyaml and Unicode.

They are only looked up, as gettext would, to be shown in another language. Nothing is decided by them.
"""

from __future__ import annotations

import re
import unicodedata

from ..messages import Message, Words
from ..messages.catalogue import known_or


def schema_words(text: str) -> Message:
    """A title, or the first sentence of a description."""
    return Message(f"source.schema.{_slug(text.partition('.')[0])}")


def yaml_problem(problem: str) -> Words | str:
    """libyaml has no codes for its errors, only these words."""
    return known_or(f"source.libyaml.{_slug(problem.replace(']', 'bracket').replace('}', 'brace'))}", problem)


def character_name(char: str) -> Words | str:
    return known_or(f"source.unicode.{ord(char):04x}", unicodedata.name(char).lower())


def _slug(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", text.lower()))

"""Which language the command line or the system asks for."""

import locale
import os
import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from ..messages.catalogue import ENGLISH, languages


def asked_language(words: Sequence[str]) -> str | None:
    """By the last `--lang`. It is looked for before the line is parsed, since a mistake may stand in front of it."""
    pairs = pairwise([*takewhile("--".__ne__, words), ""])
    named = [value if word == "--lang" else word[7:] for word, value in pairs if word.partition("=")[0] == "--lang"]
    return next((name.lower() for name in reversed(named) if name.lower() in languages()), None)


def system_language() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, named), None) or locale.getlocale()[0] or ""
    # Windows spells a language's name out, and `normalize` knows its code.
    code = locale.normalize(re.split("[_.@-]", name)[0]).partition("_")[0]
    return code if code in languages() else ENGLISH

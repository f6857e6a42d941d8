"""Which language a command speaks."""

from __future__ import annotations

import locale
import os

import typer

LANGUAGES = ("en", "ko")


def system_language() -> str:
    """Korean under a Korean locale, otherwise English."""
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, named), None) or locale.getlocale()[0] or ""
    return "ko" if name.lower().startswith(("ko_", "ko.", "korean")) or name == "ko" else "en"


def chosen_language(language: str | None) -> str:
    """What `--lang` says, or else the system's."""
    if language is not None and language.lower() not in LANGUAGES:
        raise typer.BadParameter(f"use {' or '.join(LANGUAGES)}", param_hint="--lang")
    return language.lower() if language else system_language()

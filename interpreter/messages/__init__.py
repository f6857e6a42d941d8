"""Findings, and every word that is meant for people."""

from .catalogue import AND, ENGLISH, OR, Message, Translated, Words, joined, say
from .findings import Finding, Place, RulebookError, Source, UnknownBook, error, render, warning
from .safe_text import harmless, harmless_lines, shortened
from .suggestions import did_you_mean, nearest

__all__ = [
    "AND",
    "ENGLISH",
    "OR",
    "Finding",
    "Message",
    "Place",
    "RulebookError",
    "Source",
    "Translated",
    "UnknownBook",
    "Words",
    "did_you_mean",
    "error",
    "harmless",
    "harmless_lines",
    "joined",
    "nearest",
    "render",
    "say",
    "shortened",
    "warning",
]

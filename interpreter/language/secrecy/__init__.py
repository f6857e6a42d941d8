"""Finds where scripts touch things that may lie hidden, and rewrites them so that the runtime can follow."""

from .probes import Probes
from .veils import Read, Veiler

__all__ = ["Probes", "Read", "Veiler"]

"""Finds where scripts touch things that may lie hidden, and rewrites them so that the runtime can follow."""

from .probes import Probe, Probes
from .selection import Way
from .veils import Read, Veiler

__all__ = ["Probe", "Probes", "Read", "Veiler", "Way"]

"""A rulebook as people read it: composed from its names and texts, marked against its base, then laid out."""

from .markdown import as_markdown
from .marking import leaflet_for
from .printing import as_html

__all__ = ["as_html", "as_markdown", "leaflet_for"]

"""A rulebook as people read it: composed from its names and texts, marked against its base, then laid out."""

from .change_marks import leaflet_for
from .html_page import as_html
from .markdown import as_markdown

__all__ = ["as_html", "as_markdown", "leaflet_for"]

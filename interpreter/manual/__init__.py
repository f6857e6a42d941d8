"""A rulebook as people read it: composed from its names and texts, marked against its base, then laid out."""

from .change_marks import manual_for
from .html_layout import as_html
from .markdown_layout import as_markdown

__all__ = ["as_html", "as_markdown", "manual_for"]

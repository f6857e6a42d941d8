"""HTML, Markdown and style sheets, in which an author's words are only ever text."""

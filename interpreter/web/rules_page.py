"""The manual of the table's rulebook, made once for each language."""

from functools import cache

from ..manual.change_marks import manual_for
from ..manual.fixed_texts import ManualWording
from ..manual.html_layout import as_html
from ..manual.outline import title_of
from ..runtime import Rulebook


class RulesPages:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self.html = cache(lambda language: as_html(manual_for(book, language)).encode(errors="replace"))
        self.introduction = cache(self._introduction)

    def _introduction(self, language: str) -> tuple[str, str]:
        """The game's name with its variants, and what it is about."""
        wording = ManualWording(self._book, language)
        return title_of(wording), wording.read(self._book.model.text)

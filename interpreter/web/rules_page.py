"""The manual of the table's rulebook, made once for each language."""

from dataclasses import replace
from functools import cache

from ..manual.change_marks import VARIANTS, manual_for
from ..manual.fixed_texts import ManualWording
from ..manual.handout import handout_for
from ..manual.html_layout import as_html
from ..manual.outline import title_of
from ..manual.structure import Manual, Section
from ..runtime import Rulebook


class RulesPages:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self.html = cache(lambda language: as_html(self._manual(language)).encode(errors="replace"))
        self.introduction = cache(self._introduction)

    def _manual(self, language: str) -> Manual:
        """It starts with all that the variants change."""
        manual = manual_for(self._book, language)
        if opening := manual.sections.pop(VARIANTS, None):
            changes = {
                f"{key} {id_}": replace(part, title=part.title or section.title)
                for key, section in handout_for(self._book, language).sections.items()
                for id_, part in section.parts.items()
            }
            about = manual.sections.pop("", None)
            first = {VARIANTS: Section(opening.title, changes)}
            manual.sections = first | ({"": replace(about, title=manual.title)} if about else {}) | manual.sections
        return manual

    def _introduction(self, language: str) -> tuple[str, str]:
        """The game's name with its variants, and what it is about."""
        wording = ManualWording(self._book, language)
        return title_of(wording), wording.read(self._book.model.text)

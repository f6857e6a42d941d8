"""Makes text for the screen, in the player's language and alphabet, with nothing in it that a terminal would obey."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import Any

from rich.style import Style
from rich.text import Text

from ..language.model import Model
from ..messages import harmless_lines
from ..runtime import Wording
from ..runtime.wording import phrase_from
from ..saves.save import Seat
from .phrases import PHRASES

SEAT_COLOURS = ("deep_sky_blue1", "dark_orange", "green3", "orchid", "gold3", "medium_purple1", "indian_red1", "cyan3")
IN_ASCII = str.maketrans(
    dict(zip("♥♦♣♠↑↓↗↘↙↖×·▸›─–—‘’“”", "HDCS^v/\\/\\x.>>---''\"\"", strict=True)) | {"→": "->", "←": "<-"}
)


def say(language: str, key: str, **gaps: object) -> str:
    return phrase_from(PHRASES, language, key, **gaps)


def seat_colour(seat: int) -> str:
    return SEAT_COLOURS[(seat - 1) % len(SEAT_COLOURS)]


def _in_ascii(char: str) -> str:
    """Letters of other alphabets stay, because nothing could stand for them."""
    simpler = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return simpler or (char if char.isalnum() else "?")


class Voice:
    def __init__(self, model: Model, seats: Sequence[Seat], language: str, ascii_only: bool = False) -> None:
        self.model, self.language, self.ascii_only = model, language, ascii_only
        names = {
            model.things[number].id: " ".join((seat.name or "").split())
            or self.say("bot" if seat.bot else "person", number=number)
            for number, seat in enumerate(seats, 1)
        }
        self.wording = Wording(model, language, names)

    def say(self, key: str, **gaps: object) -> str:
        return say(self.language, key, **gaps)

    def text(self, words: str, style: str = "", **meta: Any) -> Text:
        """Everything that is shown passes through here. `meta` says what a click on it means."""
        words = words if words.isprintable() else harmless_lines(words)
        if self.ascii_only:
            words = "".join(map(_in_ascii, words.translate(IN_ASCII)))
        text = Text(words, overflow="fold")
        text.stylize(Style.parse(style) + Style.from_meta(meta) if meta else style)
        text.highlight_regex("[♥♦]", "bright_red")
        return text

    def phrase(self, key: str, style: str = "", **gaps: object) -> Text:
        return self.text(self.say(key, **gaps), style)

    def player(self, seat: int, style: str = "") -> Text:
        return self.text(self.wording.thing(seat), f"{seat_colour(seat)} {style}".strip(), thing=seat)

    def labelled(self, label: str, value: Text) -> Text:
        return Text.assemble(self.text(f"{label}: ", "dim"), value)

    def log_line(self, line: str, style: str = "") -> Text:
        text = self.text(line, style)
        for id_, name in self.wording.names.items():
            text.highlight_words([self.text(name).plain], seat_colour(self.model.thing_numbers[id_]))
        return text

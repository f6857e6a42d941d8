"""Help on whatever a rulebook describes, found by its name in either language."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from rich.text import Text

from ..language import model as rules
from ..messages import nearest
from ..runtime import SeededChance
from ..runtime.events import REFEREE
from ..saves.recording import Recording
from .attributes import path_of, shown_attributes
from .voice import Voice


def squashed(name: str) -> str:
    """A name without what people leave out when they type it. `1.5` is not 15."""
    return re.sub(r"[\s_!?:'()→]|(?<!\d)[.,]|[.,](?!\d)", "", unicodedata.normalize("NFKC", name)).casefold()


@dataclass(frozen=True)
class Topic:
    name: str
    other_names: tuple[str, ...]
    id: str
    text: str
    facts: str = ""

    @property
    def keys(self) -> list[str]:
        return [squashed(name) for name in (self.name, self.id, *self.other_names)]

    @property
    def summary(self) -> str:
        return " ".join(f"{self.name}: {self.text or self.facts}".split()) if self.text or self.facts else ""

    def page(self, voice: Voice) -> Text:
        names = [name for name in self.other_names if name.isascii() or not voice.ascii_only]
        others = f" ({', '.join(names)})" if names else ""
        lines = [voice.text(self.name, "bold") + voice.text(others, "dim"), *map(voice.text, (self.text, self.facts))]
        return Text("\n").join(filter(None, lines))


class Glossary:
    """Texts are worked out on a game that has not begun, so they give nothing away."""

    def __init__(self, recording: Recording, voice: Voice) -> None:
        model, self._added = recording.book.model, recording.rules.added
        self._wording, self._blank = voice.wording, recording.book.blank(len(recording.seats), SeededChance(0))
        self.attributes = shown_attributes(model, self._added)
        self.game = self._topic(model.name, "", model.text)
        self.about: dict[rules.Entry | rules.Action, Topic] = {
            entry: self._entry(entry) for entry in (*model.entries.values(), *model.hooks.values())
        }
        for window in model.windows.values():
            own = (action for action in window.actions if action.entry is None)
            self.about |= {action: self._topic(action.name, action.id, action.text) for action in own}
        described = (*model.rules.values(), *model.values.values())
        general = [self._topic(each.name, each.id, each.text) for each in described if each.text]
        endings = [self._topic(each.name, each.id, each.text) for each in model.endings.values()]
        listed = (self.game, *general, *self.about.values(), *endings)
        self.topics = [topic for topic in listed if topic.text or topic.facts]

    def _topic(
        self, name: rules.Label, id_: str, text: rules.Text | None, this: int | None = None, facts: str = ""
    ) -> Topic:
        shown = self._wording.label(name) or self._wording.name(id_)
        words = self._wording.text_now(self._blank, text, [this] * len(text.parameters), REFEREE) if text else ""
        return Topic(shown, tuple(each for each in name.values() if each != shown), id_, words, facts)

    def _entry(self, entry: rules.Entry) -> Topic:
        wording, game, facts = self._wording, self._blank, []
        for attribute in entry.kind.attributes.values() if entry.kind else ():
            values = [game.get(attribute, thing) for thing in entry.things]
            is_new = path_of(attribute) in self._added and attribute.id not in wording.model.display.hide
            if (
                (is_new or attribute.id in wording.model.names)
                and len(set(values)) == 1
                and (values[0] or attribute.default)
            ):
                facts.append(f"{wording.name(attribute.id)}: {wording.value(values[0], attribute.type)}")
        if entry.text and entry.text.parameters and not entry.things:
            return self._topic(entry.name, entry.id, None)
        return self._topic(entry.name, entry.id, entry.text, next(iter(entry.things), None), " · ".join(facts))

    def of_thing(self, thing: int) -> Topic | None:
        entry = self._wording.model.things[thing].entry
        return self.about[entry] if entry else None

    def containing(self, text: str) -> list[Topic]:
        """Those with exactly this name come first."""
        wanted = squashed(text)
        found = [topic for topic in self.topics if any(wanted in key for key in topic.keys)]
        if not found and (key := nearest(wanted, (key for topic in self.topics for key in topic.keys))):
            found = [topic for topic in self.topics if key in topic.keys]
        return sorted(found, key=lambda topic: not wanted or wanted not in topic.keys)

    def named(self, text: str) -> list[Topic]:
        found = self.containing(text)
        return [topic for topic in found if squashed(text) in topic.keys] or found

"""Finds texts that lack a language which the rest of their file is written in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ..messages import OR, Finding, Message, Place, Source, joined, warning
from ..messages.catalogue import known_or
from ..source import Document, Node, Scalar, Table
from ..source.language_codes import language_of
from ..source.references import GAP


def missing_translations(document: Document) -> Iterator[Finding]:
    texts = [(".".join(keys), node) for keys, node in document.references.texts.items() if keys[0] != "examples"]
    for variant in document.variants:
        # A variant's own plain name is only a label, such as the one that `new` writes.
        headings = {"name": variant.name, "text": variant.text}
        texts += [(key, node) for key, node in headings.items() if isinstance(node, Table)]
    used: dict[Source, dict[str, Place]] = defaultdict(dict)
    for _, node in texts:
        for language, place in node.key_places.items() if isinstance(node, Table) else ():
            used[place.source].setdefault(language, place)
    for path, node in texts:
        if not (present := _languages(node)) or (isinstance(node, Scalar) and path.endswith(".symbol")):
            continue
        if missing := [language for language in used[node.place.source] if language not in present]:
            lacking = joined((known_or(f"missing-translation.language.{each}", f"`{each}`") for each in missing), OR)
            forms = ", ".join(f"{language}: ..." for language in sorted({*present, *missing}))
            place = node.place
            related = [(used[place.source][missing[0]], Message("missing-translation.used-here"))]
            yield warning(place, "missing-translation.text", related=related, path=path, lacking=lacking, forms=forms)


def _languages(node: Node) -> list[str]:
    """None for a plain text without words, which serves them all."""
    if isinstance(node, Table):
        return list(node.entries)
    language = language_of(GAP.sub("", node.text)) if isinstance(node, Scalar) else None
    return [language] if language else []

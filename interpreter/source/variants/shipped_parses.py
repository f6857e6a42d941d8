"""Parses each shipped file once, since an editor reads a variant's bases again at every keystroke."""

from __future__ import annotations

from functools import lru_cache

from ... import limits
from ...messages import RulebookError, Source
from ...messages.report import Report
from ..yaml.nodes import Table
from ..yaml.yaml_parser import parse


def parsed_before(source: Source, report: Report) -> Table | None:
    """Its places are in an earlier source of the same name and text. None if parsing would add to the report."""
    table, cost = _alone(source.name, source.text)
    nodes, aliased = report.nodes + cost.nodes, report.aliased_characters + cost.aliased_characters
    if table is None or nodes > limits.NODES or aliased > limits.ALIASED_CHARACTERS:
        return None
    report.nodes, report.aliased_characters = nodes, aliased
    return table


@lru_cache(maxsize=128)
def _alone(name: str, text: str) -> tuple[Table | None, Report]:
    report = Report()
    try:
        node = parse(Source(name, text, shipped=True), report)
    except RulebookError:
        node = None
    return node if isinstance(node, Table) and not report.findings else None, report

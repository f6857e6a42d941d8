"""What the checks for warnings share."""

from dataclasses import dataclass, field

from ..language.model import Model
from ..source import Document
from .reachability import Reach


@dataclass(frozen=True)
class Review:
    model: Model
    document: Document
    reach: Reach
    covered: set[object] = field(default_factory=set)  # the parts that an earlier warning accounts for

    def mentions(self, id_: str, path: str = "") -> bool:
        return self.document.references.in_rules(id_, path)

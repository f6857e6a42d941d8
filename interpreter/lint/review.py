"""What the checks for warnings share."""

from dataclasses import dataclass, field

from ..language.model import Model
from .reachability import Reach
from .survey import Survey


@dataclass(frozen=True)
class Review:
    model: Model
    survey: Survey
    reach: Reach
    covered: set[object] = field(default_factory=set)  # the parts that an earlier warning accounts for

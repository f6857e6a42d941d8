"""Games in progress: their state, their chance, and who knows what."""

from .chance import Chance, SeededChance
from .errors import IllegalChoice, NoWorldFound
from .game import Game, RuleFault
from .game_tree import Fall, Node
from .options import Decision, Option
from .position import Outcome
from .rulebook import Rulebook, from_document, load
from .wording import Wording

__all__ = [
    "Chance",
    "Decision",
    "Fall",
    "Game",
    "IllegalChoice",
    "NoWorldFound",
    "Node",
    "Option",
    "Outcome",
    "RuleFault",
    "Rulebook",
    "SeededChance",
    "Wording",
    "from_document",
    "load",
]

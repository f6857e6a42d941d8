"""What stands in place of the news at either end of a game: its goal, and its story."""

from ..runtime.perspective import Perspective
from .data import GAME_TOPIC, Help, Line, line
from .labels import Labels
from .news import lines_of, tone_of, without_filler

MOST_EVENTS = 8


def goal(help_: Help) -> list[Line]:
    """If the rulebook does not say what the game is about, its endings do."""
    endings = (topic for path, topic in help_.items() if path.startswith("endings.") and topic["text"])
    texts = [help_[GAME_TOPIC]["text"]] if help_[GAME_TOPIC]["text"] else [topic["text"] for topic in endings]
    return [line("goal", " ".join(text.split())) for text in texts]


def recap(seen: Perspective, labels: Labels, moves: int) -> list[Line]:
    """`seen` sees everything. If the rulebook marks no line for it, the last lines serve."""
    events = [record for record in seen.log() if tone_of(record, seen) == "recap"]
    story = lines_of(events, seen, labels) or without_filler(lines_of(seen.log()[-2 * MOST_EVENTS :], seen, labels))
    figures = [
        labels.say("table.measure", name=labels.wording.label(measure.name), value=value)
        for measure, value in seen.measures()
        if value
    ]
    summary = " · ".join([labels.say("table.moves-made", count=moves), *figures])
    return [line("recap", summary), *story[-MOST_EVENTS:]]

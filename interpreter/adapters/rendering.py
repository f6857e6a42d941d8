"""A seat's table as plain text, drawn as line mode draws it."""

from rich.console import Console

from ..runtime.perspective import Perspective
from ..saves.save import Seat
from ..table.aims import Aims
from ..table.glossary import help_of
from ..table.labels import Labels
from ..table.scene import Memory, scene_of
from ..terminal.painter import Painter
from ..terminal.scene_picture import ScenePicture

WIDTH = 100


def rendered(seen: Perspective) -> str:
    labels = Labels(seen.model, [Seat(name) for name in seen.seats], (), "en")
    scene = scene_of(seen, labels, seen.seat, Memory(Aims((), labels), (), {}))
    picture = ScenePicture(Painter("en", labels.names), scene, help_of(seen, labels))
    width = max(WIDTH, picture.least_width)
    text = "".join(each.text for each in Console(width=width, markup=False, emoji=False).render(picture.whole(width)))
    return "\n".join(line.rstrip() for line in text.splitlines())

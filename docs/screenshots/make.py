"""Takes the screenshots in this folder from real games: `python docs/screenshots/make.py`."""

import asyncio
import re
from collections.abc import Callable
from pathlib import Path

import ruleplay
from ruleplay.bots import make_bot
from ruleplay.saves.recording import Recording
from ruleplay.saves.save import Rules, Save, Seat
from ruleplay.saves.save_files import SaveFile
from ruleplay.table.data import Step
from ruleplay.table.hot_seat import HotSeat
from ruleplay.table.session import Session
from ruleplay.terminal.play_app import PlayApp

FOLDER = Path(__file__).parent
SIZE = (96, 33)


class NoFile(SaveFile):
    def write(self, save: Save) -> None:
        """These games are not for resuming."""


def has_near_and_far_targets(step: Step) -> bool:
    return step["topic"] == "cards.bang" and step["is_open"] and not all(each["is_open"] for each in step["steps"])


def archers_can_shoot(step: Step) -> bool:
    return step["topic"] == "units.archer" and any(
        each["label"] == "Attack" and each["is_open"] for each in step["steps"]
    )


def play_until(session: Session, least_moves: int, is_telling: Callable[[Step], bool]) -> int:
    """Plays with advice until the person has a telling choice, and gives its place in the menu."""
    seat = HotSeat(session, "en")
    while session.game.decision:
        moves = len(session.recording.moves)
        if moves >= least_moves and (menu := seat.menu()):
            for place, step in enumerate(menu["root"]["steps"]):
                if is_telling(step):
                    return place
        session.choose(make_bot("advised", moves).choose(session.game))
    raise SystemExit("the game ended before a telling moment; try another seed")


async def take(name: str, players: int, seed: int, least_moves: int, is_telling: Callable[[Step], bool]) -> None:
    book = ruleplay.load(name)
    seats = (Seat(), *[Seat(bot="advised")] * (players - 1))
    session = Session(Recording(book, Save(Rules.of(book.document), seed, seats)), NoFile(FOLDER), "en")
    place = play_until(session, least_moves, is_telling)
    app = PlayApp(HotSeat(session, "en"))
    async with app.run_test(size=SIZE) as pilot:
        await pilot.press(*["down"] * place, "enter", *(["up", "up"] if name == "bang" else ["down"]))
        await pilot.pause(0.3)
        picture = app.export_screenshot(title=f"ruleplay play {name}")
    # The picture must not fetch a font from elsewhere.
    (FOLDER / f"{name}.svg").write_text(re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(take("bang", 7, 5, 50, has_near_and_far_targets))
    asyncio.run(take("lionheart", 2, 3, 14, archers_can_shoot))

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
from ruleplay.terminal.choices import Choice, Menu
from ruleplay.terminal.play_app import PlayApp
from ruleplay.terminal.session import Session

FOLDER = Path(__file__).parent
SIZE = (96, 33)


class NoFile(SaveFile):
    def write(self, save: Save) -> None:
        """These games are not for resuming."""


def has_near_and_far_targets(choice: Choice) -> bool:
    return "bang" in choice.words and choice.is_open and not all(each.is_open for each in choice.following)


def archers_can_shoot(choice: Choice) -> bool:
    return "archer" in choice.words and any("attack" in each.words and each.is_open for each in choice.following)


def play_until(session: Session, least_moves: int, is_telling: Callable[[Choice], bool]) -> int:
    """Plays with advice until the person has a telling choice, and gives its place in the menu."""
    while session.game.decision:
        moves = len(session.recording.moves)
        if moves >= least_moves and not session.is_automatic:
            for place, choice in enumerate(Menu(session.game, session.voice).root.following):
                if is_telling(choice):
                    return place
        session.choose(make_bot("advised", moves).choose(session.game))
    raise SystemExit("the game ended before a telling moment; try another seed")


async def take(name: str, players: int, seed: int, least_moves: int, is_telling: Callable[[Choice], bool]) -> None:
    book = ruleplay.load(name)
    seats = (Seat(), *[Seat(bot="advised")] * (players - 1))
    session = Session(Recording(book, Save(Rules.of(book.document), seed, seats)), NoFile(FOLDER), "en")
    place = play_until(session, least_moves, is_telling)
    app = PlayApp(session, 0)
    async with app.run_test(size=SIZE) as pilot:
        await pilot.press(*["down"] * place, "enter", *(["up", "up"] if name == "bang" else ["down"]))
        await pilot.pause(0.3)
        picture = app.export_screenshot(title=f"ruleplay play {name}")
    # The picture must not fetch a font from elsewhere.
    (FOLDER / f"{name}.svg").write_text(re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(take("bang", 7, 5, 50, has_near_and_far_targets))
    asyncio.run(take("lionheart", 2, 3, 14, archers_can_shoot))

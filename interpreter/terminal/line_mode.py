"""Line mode: the table, what has happened and numbered choices, for pipes, screen readers and traces."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from ..messages.catalogue import languages, say
from ..table import glossary
from ..table.cursor import Cursor, Marks
from ..table.data import GAME_TOPIC, Line, Step
from ..table.playback import Replay
from ..table.recap import goal
from ..table.seat_protocols import PlayingSeat, Viewer
from ..table.typed_moves import NoSuchMove
from . import keyboard
from .painter import Painter, caption
from .scene_picture import ScenePicture

WIPE = "\x1b[H\x1b[2J\x1b[3J"  # the screen, then the scrollback
ONE_A_LINE = 12  # more choices than this go in columns
SHORTEST_RUN = 5  # numbers in a row that are given by the first and the last
COMMANDS = ("help", "why", "back", "undo", "table", "players", "mark", "log", "quit")


def means(word: str, command: str) -> bool:
    """The words of every language count. A number is none of them, and need not wait for their catalogues."""
    return not word.isdecimal() and any(word in say(each, f"terminal.word.{command}").split() for each in languages())


class Printer:
    def __init__(self, presenter: Viewer, ascii_only: bool = False) -> None:
        self._presenter, self.paint = presenter, Painter(presenter.language, presenter.names, ascii_only)
        self._console = Console(markup=False, emoji=False, highlight=False)

    def lines(self, lines: Iterable[Text]) -> None:
        """Never broken, so that a command among them can be copied."""
        if segments := [each for line in lines for each in (*line.render(self._console), Segment.line())]:
            self._write(segments)

    def _write(self, segments: list[Segment]) -> None:
        if self._console.color_system is None:
            segments = [Segment("".join(each.text for each in segments))]
        self._console.print(Segments(segments), crop=False)

    def plain(self, lines: Iterable[str], style: str = "") -> None:
        self.lines(self.paint.text(line, style) for line in lines)

    def log(self, lines: Iterable[Line]) -> None:
        self.lines(self.paint.lines(lines))

    def show(self, shown: RenderableType) -> None:
        self._console.print(shown)

    def table(self, marks: Marks | None = None) -> None:
        picture = ScenePicture(self.paint, self._presenter.scene(), self._presenter.help, marks)
        width = max(self._console.width, picture.least_width)
        self._write(
            [Segment.line(), *self._console.render(picture.whole(width), self._console.options.update_width(width))]
        )

    def ask(self, prompt: Text) -> str:
        self._write([*prompt.render(self._console), Segment(" ")])
        try:
            answer = keyboard.read_line()
        except (EOFError, KeyboardInterrupt):
            self.show("")
            raise
        if not keyboard.is_interactive():
            self.plain([answer])
        return answer

    def ask_or_quit(self, prompt: Text) -> str:
        if means(answer := self.ask(prompt).lower(), "quit"):
            raise EOFError
        return answer


class LineGame:
    def __init__(self, seat: PlayingSeat, ascii_only: bool = False) -> None:
        self._seat, self._pacing, self._print = seat, seat.pacing, Printer(seat, ascii_only)
        self._paint, self._shows_secrets = self._print.paint, False

    def play(self) -> None:
        """Until the game ends or the player leaves."""
        seat = self._seat
        self._print.show(self._paint.page(seat.help[GAME_TOPIC]))
        if seat.has_people:
            self._print.log([] if seat.help[GAME_TOPIC]["text"] else goal(seat.help))
            self._print.show(self._paint.phrase("terminal.welcome", "dim"))
        try:
            while not seat.is_over:
                if seat.is_another_persons_move:
                    self._hide_secrets()
                if seat.is_curtained:
                    self._curtain()
                    continue
                has_news = self._tell()
                if menu := seat.menu():
                    self._ask(Cursor(menu))
                else:
                    self._wait(has_news)
                    think = seat.automatic_move()
                    think()()
        except (EOFError, KeyboardInterrupt):
            return
        finally:
            if not seat.is_over:
                self._hide_secrets()
        self._tell()
        self._print.table()
        self._print.show(self._paint.phrase("table.recap", "bold"))
        self._print.log(seat.lead())
        self._print.show("")

    def _tell(self) -> bool:
        self._print.log(news := self._seat.take_news())
        self._print.plain(self._seat.notices(), "bold")
        self._seat.clear_notices()
        return bool(news)

    def _wait(self, has_news: bool) -> None:
        pacing, paint = self._pacing, self._paint
        if not pacing.wait(True) or not keyboard.is_interactive():
            return
        if pacing.asks_to_watch:
            self._print.show(paint.text(self._seat.status(), "bold"))
            self._print.show(
                paint.text(f"  1. {paint.say('terminal.watch')}\n  2. {paint.say('terminal.skip-to-end')}")
            )
            while (answer := self._print.ask_or_quit(Text(">"))) not in ("1", "2"):
                pass
            pacing.go_on(is_skipping=answer == "2")
        elif (seconds := pacing.wait(has_news)) and keyboard.is_pressed_within(seconds):
            pacing.go_on(is_skipping=True)

    def _hide_secrets(self) -> None:
        if self._shows_secrets and sys.stdout.isatty():
            print(WIPE, end="", flush=True)
        self._shows_secrets = False

    def _curtain(self) -> None:
        self._print.log(self._seat.take_news())
        self._print.show(self._paint.text(self._seat.status(), "bold"))
        self._forget_typing()
        prompt = self._paint.phrase("terminal.curtain-line", name=self._seat.asked_name)
        while not means(self._print.ask_or_quit(prompt), "yes"):
            pass
        self._lift_curtain()

    def _lift_curtain(self) -> None:
        self._seat.lift_curtain()
        self._shows_secrets = True

    def _forget_typing(self) -> None:
        if keyboard.is_interactive():
            keyboard.forget_typing()

    def _ask(self, cursor: Cursor) -> None:
        """Until a move is made or taken back."""
        if self._pacing.is_skipping:
            self._forget_typing()
        self._pacing.person_is_asked()
        self._print.table()
        self._print.log(each for each in self._seat.lead() if each["kind"] != "goal")
        self._list(cursor)
        while True:
            text, before = self._print.ask(Text(">")), cursor.path
            command, rest = self._command(text)
            if command != "quit" and self._seat.menu() != cursor.menu:  # A hosted table does not stand still.
                return self._print.show(self._paint.phrase("web.stale", "bold"))
            if command == "undo" and self._seat.undo():
                return
            if self._seat.is_another_persons_move and means(text.lower(), "yes") and not self._seat.offers(text):
                return self._lift_curtain()
            if command:
                self._do(command, rest, cursor)
            elif text and (step := self._read(cursor, text)):
                if step["is_move"]:
                    return self._seat.choose(step["path"])
                cursor.enter(step)
            if cursor.path != before and (marks := cursor.marks()).chosen:
                self._print.table(marks)
            if cursor.path != before or command == "table" or not text:
                self._list(cursor)

    def _read(self, cursor: Cursor, text: str) -> Step | None:
        try:
            return cursor.along(self._seat.read(cursor.path, text))[-1]
        except NoSuchMove as why:
            self._print.plain([str(why)])
            return None

    def _command(self, text: str) -> tuple[str | None, str]:
        """A rulebook's own option wins over a command of the same name."""
        word, _, rest = (f"? {text[1:]}" if text.startswith("?") else text).partition(" ")
        command = next((name for name in COMMANDS if means(word.lower().rstrip("?") or word, name)), None)
        if self._seat.offers(text) or (rest and command not in ("help", "why", "mark")):
            return None, ""
        return command, rest.strip()

    def _do(self, command: str, rest: str, cursor: Cursor) -> None:
        match command:
            case "quit":
                raise EOFError
            case "undo":
                self._tell()
            case "help":
                self._help(rest, cursor)
            case "why" if not rest or self._read(cursor, rest):
                self._print.show(self._paint.refusals(cursor.ruled_out()))
            case "back":
                cursor.back()
            case "table":
                self._print.table(cursor.marks())
            case "players":
                self._print.show(ScenePicture(self._paint, self._seat.scene(), self._seat.help).players())
            case "mark":
                self._mark(*rest.partition(" ")[::2])
            case "log":
                self._print.log(self._seat.log())

    def _mark(self, seat: str, name: str) -> None:
        suspects = self._seat.scene()["suspects"]
        entry = next((topic["id"] for topic in glossary.named(self._seat.help, name) if topic["id"] in suspects), name)
        entry = next((id_ for id_, each in suspects.items() if name.casefold() == each.casefold()), entry)
        try:
            self._seat.suspect(int(seat[:3]) if seat.isdecimal() else 0, entry if name else None)
            self._print.table()
        except NoSuchMove as why:
            self._print.plain([str(why), self._paint.say("terminal.how-to-mark")])

    def _list(self, cursor: Cursor) -> None:
        paint, steps = self._paint, cursor.current["steps"]
        numbers = [step for step in steps if step["is_open"] and step["key"] == step["label"]]
        others = [step for step in steps if step["is_open"] and step["key"] != step["label"]]
        width = max((len(step["key"]) for step in others), default=1) + 2
        rows = [paint.text(f"{step['key']:>{width}}. {caption(step)}") for step in others]
        for row, step in zip(rows, others, strict=True) if len(rows) <= ONE_A_LINE else ():
            for odds in paint.odds(self._seat.odds(step["path"])) if step["may_roll"] else ():
                row.append("\n" + " " * (width + 4)).append(odds)
        cause = [cursor.menu["cause"]] * bool(cursor.menu["cause"] and not cursor.path)
        self._print.plain(["", *cause, f"{self._seat.asked_name}: {cursor.current['prompt']}"], "bold")
        if numbers:
            self._print.show(Text("  ") + paint.phrase("terminal.numbers", numbers=", ".join(self._in_runs(numbers))))
        if len(rows) > ONE_A_LINE:
            self._print.show(Columns(rows, column_first=True))
        else:
            self._print.lines(rows)
        if first := cursor.cell_in_spans:
            self._print.show(Text("  ") + paint.phrase("terminal.or-a-cell", example=first["label"]))
        closed = [f"{'-':>{width}}  {step['label']}: {step['reason']}" for step in steps if not step["is_open"]]
        self._print.plain(closed[:ONE_A_LINE], "dim")
        if self._seat.is_another_persons_move:
            self._print.show(paint.text(f"{'y':>{width}}. {paint.say('terminal.look')}", "dim"))
        if cursor.path:
            self._print.show(paint.text(f"{'b':>{width}}. {paint.say('terminal.back')}", "dim"))

    def _in_runs(self, numbers: list[Step]) -> Iterator[str]:
        rising = enumerate(sorted(numbers, key=lambda step: int(step["label"])))
        for (_, count), run in groupby(rising, lambda each: (int(each[1]["label"]) - each[0], each[1]["count"])):
            captions = [caption(step) for _, step in run]
            if count == 1 and len(captions) >= SHORTEST_RUN:
                yield self._paint.say("terminal.number-run", first=captions[0], last=captions[-1])
            else:
                yield from captions

    def _help(self, name: str, cursor: Cursor) -> None:
        help_, paint = self._seat.help, self._paint
        if name:
            pages = map(paint.page, glossary.named(help_, name))
            self._print.show(Text("\n").join(pages) or paint.phrase("terminal.no-topic", text=name))
        else:
            names = ", ".join(topic["name"] for topic in glossary.listed(help_))
            self._print.show(paint.phrase("terminal.how-lines", example=cursor.menu["example"]))
            self._print.show(paint.phrase("terminal.topics", "dim", names=names))


def replay_in_lines(replay: Replay, ascii_only: bool = False) -> None:
    """A step for each Enter on a terminal; in a pipe, every move and then the last table."""
    printer, is_stepping = Printer(replay, ascii_only), keyboard.is_interactive()
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            is_last = replay.position == replay.length
            printer.plain([replay.caption], "bold")
            printer.log(replay.log(replay.news_start()))
            if is_stepping or is_last:
                printer.table()
            printer.log(replay.ending())
            answer = (
                printer.ask_or_quit(printer.paint.phrase("terminal.replay-line", "dim") + " >") if is_stepping else ""
            )
            if is_last and not answer:
                return
            step = -1 if answer and means(answer, "back") else 1
            replay.go(int(answer[:9]) if answer.isdecimal() else replay.position + step)

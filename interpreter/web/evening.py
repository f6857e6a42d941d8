"""Who is at a table and how it was set up. It is kept beside the save, so that links stay good after a crash."""

from __future__ import annotations

import json
import os
import secrets
import unicodedata
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

from ..messages import Message, harmless
from ..messages.catalogue import WordedError
from ..messages.os_errors import reason_for
from ..saves.save import SaveError
from ..saves.save_files import guests_path
from ..table.simultaneous import Answers
from .protocol import GUESTS, NAME_LENGTH

FORMAT = 1


class Refusal(WordedError):
    """A guest is told why nothing came of a request."""

    def __init__(self, id_: str, **arguments: object) -> None:
        super().__init__(Message(id_, **arguments))


def new_key() -> str:
    return secrets.token_urlsafe(16)


def _digest(credential: str) -> str:
    return sha256(credential.encode(errors="replace")).hexdigest()


@dataclass
class Guest:
    id: int
    name: str
    digest: str  # of the credential, which only the guest keeps
    plays: bool
    seat: int = 0


@dataclass
class Evening:
    book: str
    variants: list[str]
    sets: list[str]
    folder: str  # from which those are named
    bot: str
    pace: float
    players: int | None = None
    starts_at: int | None = None
    names: list[str] = field(default_factory=list)  # of those who get the first seats
    seated_bots: list[str] = field(default_factory=list)  # by seat; empty for one that a person may take
    address: str | None = None
    port: int | None = None
    url: str | None = None
    invitation: str = field(default_factory=new_key)
    host_key: str = field(default_factory=new_key)
    guests: list[Guest] = field(default_factory=list)
    last_id: int = 0
    games: int = 0
    titles: dict[str, str] = field(default_factory=dict)  # of the latest, by language; its save names no variant
    is_in_lobby: bool = False  # after the game that this is kept beside
    stand_ins: list[int] = field(default_factory=list)  # the seats that a bot plays for now
    answers: Answers = field(default_factory=dict)

    def guest_with(self, credential: str) -> Guest | None:
        digest = _digest(credential)
        return next((each for each in self.guests if secrets.compare_digest(each.digest, digest)), None)

    def admit(self, name: str) -> tuple[Guest, str]:
        """With the credential. Raises Refusal."""
        if len(self.guests) >= GUESTS:
            raise Refusal("web.full", most=GUESTS)
        credential, name = new_key(), self.free_name(name)
        self.last_id += 1
        self.guests.append(Guest(self.last_id, name, _digest(credential), plays=False))
        return self.guests[-1], credential

    def free_name(self, wanted: str, asker: Guest | None = None) -> str:
        """Raises Refusal."""
        name = harmless(unicodedata.normalize("NFC", " ".join(wanted.split())))
        if not 0 < len(name) <= NAME_LENGTH:
            raise Refusal("web.name-length", most=NAME_LENGTH)
        if any(_folded(each.name) == _folded(name) for each in self.guests if each is not asker):
            raise Refusal("web.name-taken", name=name)
        return name

    def write(self, save: Path) -> None:
        """All or nothing, on the disk when it returns, and for its owner's eyes. Raises OSError."""
        path = guests_path(save)
        draft = path.with_name(f".{secrets.token_hex(8)}.part")
        try:
            with open(draft, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                json.dump({"format": FORMAT, **asdict(self)}, file, indent=1)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    @classmethod
    def read(cls, save: Path) -> Evening:
        """Raises SaveError."""
        path = guests_path(save)
        try:
            data = json.loads(path.read_bytes())
            if data.pop("format") != FORMAT:
                raise ValueError
            data["guests"] = [Guest(**each) for each in data["guests"]]
            answers = data["answers"].items()
            data["answers"] = {int(seat): {int(at): text for at, text in given.items()} for seat, given in answers}
            return cls(**data)
        except OSError as error:
            raise SaveError(Message("save.unreadable", reason=reason_for(error))) from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise SaveError(Message("save.guests-damaged", path=path)) from None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()

"""Standard input and output, set up once for every command."""

import codecs
import io
import os
import sys
from contextlib import suppress

UNUSABLE, INTERRUPTED = 2, 130  # exit statuses


def prepare_streams() -> None:
    """Each keeps its encoding, which is the one that the shell reads, and no character can stop a command."""
    codecs.register_error("ruleplay", _stand_in)
    for name, mode, errors in (("stdin", "r", "replace"), ("stdout", "w", "ruleplay"), ("stderr", "w", "ruleplay")):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """A suit or an arrow has a spelling in ASCII, and any other character is written as its number."""
    from ..terminal.painter import IN_ASCII

    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(IN_ASCII)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end


def last_words(line: str, status: int) -> None:
    """Output that could not be written is dropped, or Python would try again as it exits, and complain."""
    with suppress(OSError):
        print(line, file=sys.stderr, flush=True)
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.close()
    sys.exit(status)

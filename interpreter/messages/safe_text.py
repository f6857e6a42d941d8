"""Makes what someone else wrote safe to show."""

import unicodedata

EMOJI_JOINER = "\u200d"


def harmless(text: str) -> str:
    """Keeps a file's control characters from steering the terminal, and makes invisible ones visible."""
    return "".join("→" if char == "\t" else "?" if _is_hidden(char) else char for char in text)


def _is_hidden(char: str) -> bool:
    return char != EMOJI_JOINER and unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp")


def harmless_lines(text: str) -> str:
    return "\n".join(map(harmless, text.split("\n")))


def shortened(text: str, length: int = 60) -> str:
    """The beginning of what someone wrote, to quote in a message."""
    first = text.strip().partition("\n")[0]
    return first if len(first) <= length else first[: length - 3] + "..."

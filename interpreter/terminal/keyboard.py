"""The keyboard in line mode."""

import sys
import unicodedata

if sys.platform == "win32":
    import msvcrt
    import time

    def is_pressed_within(seconds: float) -> bool:
        time.sleep(0 if msvcrt.kbhit() else seconds)
        return bool(msvcrt.kbhit())

    def forget_typing() -> None:
        while msvcrt.kbhit():
            msvcrt.getwch()

else:
    import select
    import termios

    def is_pressed_within(seconds: float) -> bool:
        return bool(select.select([sys.stdin], [], [], seconds)[0])

    def forget_typing() -> None:
        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def is_interactive() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def read_line() -> str:
    """Raises EOFError at the end of input."""
    line = sys.stdin.readline() if sys.stdin else ""
    if not line:
        raise EOFError
    return unicodedata.normalize("NFKC", line).strip()

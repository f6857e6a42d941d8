from terminal.conftest import run, scratch  # noqa: F401

from functools import cache

import pytest
from command_line import invoke
from ruleplay.runtime import load

_loaded = cache(load)


def load_once(book, variants=(), sets=()):
    """Loading takes longer than most of these games."""
    return _loaded(book, tuple(variants), tuple(sets))


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """No test touches the real data folder, or depends on the terminal that runs it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("ruleplay.commands.books.load", load_once)
    monkeypatch.setattr("ruleplay.load", load_once)
    monkeypatch.setattr("ruleplay.saves.save_files.user_data_path", lambda *_, **__: tmp_path / "data")
    for name, value in {"XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run():
    def run(*words, typed=(), status=0):
        result = invoke(*words, typed=typed)
        assert result.exit_code == status, result.output
        return result.output

    return run

"""A folder of its own for each test, which holds a small rulebook to vary or to damage."""

from pathlib import Path

import pytest

DUEL = (Path(__file__).parent / "duel.yaml").read_text(encoding="utf-8")


@pytest.fixture
def duel():
    return DUEL


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    write("duel.yaml", DUEL)
    return write

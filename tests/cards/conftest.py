"""Each test works in a folder of its own, beside a small game."""

import pytest
from cards.desk import TAVERN, write


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("tavern.yaml", TAVERN)

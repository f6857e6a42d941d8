"""A check that is slow, or that fails, leaves the last good one in place for completion."""

from queue import Queue
from threading import Event

import pytest
from desk import GAME, lay_out
from ruleplay.editor import checking
from ruleplay.editor.columns import Buffer
from ruleplay.editor.diagnostics import Desk, OpenFile


@pytest.fixture
def session(tmp_path, monkeypatch):
    file, published = lay_out(tmp_path.resolve()) / "game.yaml", Queue()
    monkeypatch.setattr(checking, "PAUSE", 0)
    monkeypatch.setattr(checking.gc, "collect", lambda: 0)
    worker = checking.Checking(lambda desk, found: published.put((desk, found[file])), "en", [])

    def type_(text):
        desk = Desk({file: OpenFile(file.as_uri(), 1, Buffer(text))})
        worker.update(desk, file)
        return (
            [each.diagnostic.code for each in found]
            for of, found in iter(lambda: published.get(timeout=30), None)
            if of is desk
        )

    assert next(type_(GAME + "\n")) == []
    yield worker, file, type_
    worker.stop()


def test_requests_have_the_last_check_while_the_next_hangs_and_then_fails(session, monkeypatch):
    worker, file, type_ = session
    before, has_begun, may_end = worker.books[file].analysis, Event(), Event()

    def hang(*arguments):
        has_begun.set()
        may_end.wait(30)
        raise KeyError

    with monkeypatch.context() as patch:
        patch.setattr(checking, "analyse", hang)
        codes = type_(GAME + "\n\n")
        assert has_begun.wait(30)
        assert worker.has_read(file) and worker.books[file].analysis is before
        may_end.set()
        assert next(codes) == ["editor"]
    assert next(type_(GAME.replace("over, richest", "over, ricest"))) == ["unknown-name"]

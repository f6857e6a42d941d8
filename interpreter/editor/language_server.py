"""Speaks the Language Server Protocol on standard input and output."""

from __future__ import annotations

import asyncio
import gc
import logging
import re
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from ..messages import say
from ..messages.catalogue import in_language, languages
from ..source.files import SUFFIXES, real
from .checking import Checking, Found
from .columns import Buffer
from .completion import Request, symbols_at
from .diagnostics import Desk, OpenFile, Shown, file_of
from .hover import Subject, hover_text, subject_at, summary
from .ownership import has_variants_keys, is_just_begun
from .quick_fixes import written_at
from .watched_files import text_of
from .yaml_holes import cursor_at

FIRST_READING = 5.0  # seconds that a request waits for a file that has only just been opened


class Session:
    """One editor's. All its methods run in the event loop."""

    def __init__(self, language: str, is_chosen: bool, validate: Callable[[str], Sequence[str]]) -> None:
        self._language, self._is_chosen, self._validate = language, is_chosen, validate
        self._desk = Desk()
        self._checking: Checking | None = None
        self._published: dict[str, tuple[int | None, list[Shown]]] = {}
        # pygls would apply partial changes by other line ends than the protocol's.
        self.server = LanguageServer("ruleplay", "1", types.TextDocumentSyncKind.Full)
        completion = types.CompletionOptions(trigger_characters=[".", "{"])
        for method, handler, options in (
            (types.INITIALIZE, self._initialize, None),
            (types.TEXT_DOCUMENT_DID_OPEN, self._opened, None),
            (types.TEXT_DOCUMENT_DID_CHANGE, self._changed, None),
            (types.TEXT_DOCUMENT_DID_SAVE, self._saved, None),
            (types.TEXT_DOCUMENT_DID_CLOSE, self._closed, None),
            (types.TEXT_DOCUMENT_COMPLETION, self._complete, completion),
            (types.TEXT_DOCUMENT_HOVER, self._hover, None),
            (types.TEXT_DOCUMENT_DEFINITION, self._definition, None),
            (types.TEXT_DOCUMENT_CODE_ACTION, self._fixes, types.CodeActionOptions([types.CodeActionKind.QuickFix])),
        ):
            self.server.feature(method, options)(partial(handler))  # It sets attributes, which a method cannot have.

    def run(self) -> None:
        # A request is read and answered in several steps, and a check in the background must not hold up each.
        sys.setswitchinterval(0.001)
        # A collection stops every thread, so `Checking` chooses the moments for them.
        gc.freeze()
        gc.disable()
        logging.getLogger("pygls").setLevel(logging.ERROR)
        try:
            self.server.start_io()
        finally:
            if self._checking:
                self._checking.stop()

    def _initialize(self, params: types.InitializeParams) -> None:
        asked = re.split("[-_]", params.locale or "")[0].lower()
        if not self._is_chosen and asked in languages():
            self._language = asked
        encoding = self.server.workspace.position_encoding or "utf-16"
        self._desk = Desk({}, getattr(encoding, "value", encoding))
        loop = asyncio.get_running_loop()

        def publish_soon(desk: Desk, found: Found) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(self._publish, desk, found)

        self._checking = Checking(publish_soon, self._language, self._validate(self._language))

    def _opened(self, params: types.DidOpenTextDocumentParams) -> None:
        self._put(params.text_document.uri, params.text_document.version, params.text_document.text)

    def _changed(self, params: types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        self._put(uri, params.text_document.version, self.server.workspace.get_text_document(uri).source)

    def _saved(self, params: types.DidSaveTextDocumentParams) -> None:
        if self._checking and (path := _path(params.text_document.uri)):
            self._checking.update(self._desk, path)

    def _closed(self, params: types.DidCloseTextDocumentParams) -> None:
        self._put(params.text_document.uri, 0, None)

    def _put(self, uri: str, version: int, text: str | None) -> None:
        if self._checking and (path := _path(uri)):
            files = {other: each for other, each in self._desk.files.items() if other != path}
            if text is not None:
                files[path] = OpenFile(uri, version, Buffer(text, self._desk.encoding))
            self._desk = replace(self._desk, files=files)
            self._checking.update(self._desk, path)

    def _publish(self, desk: Desk, found: Found) -> None:
        if desk is not self._desk:
            return
        now = {
            desk.uri(path): (desk.files[path].version if path in desk.files else None, each)
            for path, each in found.items()
            if each is not None
        }
        now = {uri: self._published[uri] for uri in map(desk.uri, found) if uri in self._published} | now
        for uri, (version, shown) in (dict.fromkeys(self._published, (None, [])) | now).items():
            if self._published.get(uri) != (version, shown):
                diagnostics = [each.diagnostic for each in shown]
                self.server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))
        self._published = now

    def _fixes(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        """For the whole line, since a cursor is seldom right on the word."""
        actions, desk = [], self._desk
        for each in self._published.get(params.text_document.uri, (None, []))[1]:
            if not each.fix or not params.range.start.line <= each.diagnostic.range.start.line <= params.range.end.line:
                continue
            if file := desk.files.get(each.file):
                lines = file.buffer.lines
                places = [it for it in each.fix.places if lines[it.line - 1 : it.line] == [it.source.line(it.line)]]
                edits = [
                    types.TextEdit(file.buffer.range(it), each.fix.new) for it in places if file_of(it) == each.file
                ]
                if each.fix.places[0] in places:
                    title = say(self._language, "editor.replace", old=written_at(places[0]), new=each.fix.new)
                    edit = types.WorkspaceEdit({file.uri: edits})
                    actions.append(
                        types.CodeAction(title, types.CodeActionKind.QuickFix, [each.diagnostic], True, edit=edit)
                    )
        return actions

    async def _complete(self, params: types.CompletionParams) -> types.CompletionList | None:
        if not (found := await self._request(params.text_document.uri, params.position)):
            return None
        request, buffer = found
        cursor, model = request.cursor, request.analysis.checker.model if request.analysis else None
        start = cursor.start - len(cursor.before) if request.is_in_file_name else cursor.start
        span = types.Range(buffer.position(cursor.row + 1, max(0, start) + 1), params.position)
        ends_line = not buffer.lines[cursor.row][cursor.column :].strip()
        items = [
            types.CompletionItem(
                symbol.label,
                kind=symbol.kind,
                detail=in_language(symbol.type, self._language) or None,
                documentation=summary(symbol, model, self._language) or None,
                sort_text=f"{index:04}",
                text_edit=types.TextEdit(span, symbol.label + symbol.suffix * ends_line),
            )
            for index, symbol in enumerate(symbols_at(request))
        ]
        return types.CompletionList(False, items)

    async def _hover(self, params: types.HoverParams) -> types.Hover | None:
        subject = await self._subject(params.text_document.uri, params.position)
        text = hover_text(subject, self._language) if subject else ""
        return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text)) if text else None

    async def _definition(self, params: types.DefinitionParams) -> types.Location | None:
        subject = await self._subject(params.text_document.uri, params.position)
        return self._desk.location(place) if subject and (place := subject.place) and place.source.name else None

    async def _subject(self, uri: str, position: types.Position) -> Subject | None:
        found = await self._request(uri, position)
        return found and subject_at(found[0], found[1].lines)

    async def _request(self, uri: str, position: types.Position) -> tuple[Request, Buffer] | None:
        """It goes by the last check that was finished, and waits for no other."""
        if not self._checking or not (path := _path(uri)) or not (file := self._desk.files.get(path)):
            return None
        deadline = time.monotonic() + FIRST_READING
        while not self._checking.has_read(path) and time.monotonic() < deadline:
            await asyncio.sleep(0.005)
        self._checking.give_way()
        book, lines = self._checking.books.get(path), file.buffer.lines
        if not (cursor := cursor_at(lines, *file.buffer.spot(position))):
            return None
        if book:
            is_variant = has_variants_keys(text_of(book.main, self._desk.unsaved))
            return Request(path, cursor, is_variant, book.analysis), file.buffer
        # This is how a variant starts.
        is_start = cursor.keys == ("extends",) and is_just_begun("\n".join(lines))
        return (Request(path, cursor, True, None), file.buffer) if is_start else None


def _path(uri: str) -> Path | None:
    name = to_fs_path(uri)
    return real(Path(name)) if name and name.lower().endswith(SUFFIXES) and "\0" not in name else None

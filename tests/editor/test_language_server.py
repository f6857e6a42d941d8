"""`ruleplay lsp` as an editor meets it: over standard input and output."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from itertools import count

import pytest
import pytest_lsp
from desk import CARDS, GAME, ROOT, RULEPLAY, SCRIPT, VARIANT, lay_out, split_at_cursor
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

in_one_server = pytest.mark.asyncio(loop_scope="module")
VERSIONS = count(1)


@pytest_lsp.fixture(config=ClientServerConfig([*RULEPLAY, "lsp"]), scope="module", loop_scope="module")
async def client(lsp_client: LanguageClient):
    capabilities = client_capabilities("visual-studio-code")
    await lsp_client.initialize_session(types.InitializeParams(capabilities, locale="ko-KR"))
    yield
    await lsp_client.shutdown_session()


class File:
    def __init__(self, client, path):
        self.client, self.uri, self.is_open = client, path.as_uri(), False
        self.id = types.TextDocumentIdentifier(self.uri)

    def type(self, marked):
        """Gives the position of the cursor."""
        text, line, _ = split_at_cursor(marked)
        if self.is_open:
            document = types.VersionedTextDocumentIdentifier(next(VERSIONS), self.uri)
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(self.uri, "yaml", next(VERSIONS), text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.is_open = True
        return types.Position(line, len(marked.partition("‸")[0].rpartition("\n")[2].encode("utf-16-le")) // 2)

    def close(self):
        self.is_open = False
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id))

    async def shows(self, *codes):
        """Waits until it does."""
        for _ in range(3000):
            found = self.client.diagnostics.get(self.uri)
            if found is not None and tuple(each.code for each in found) == codes:
                return found
            await asyncio.sleep(0.01)
        raise AssertionError(found)


@pytest.fixture
def folder(tmp_path):
    return lay_out(tmp_path.resolve() / "우리 집 #1 100%")


@pytest.fixture
def file(client, folder):
    files = []
    yield lambda name: files.append(File(client, folder / name)) or files[-1]
    for each in files:
        if each.is_open:
            each.close()


@in_one_server
async def test_a_finding_in_unsaved_text_is_in_the_editors_language_and_has_its_fix(client, file):
    mine = file("내 변형.yaml")
    text = f'\ufeff{VARIANT}change:\n  cards.nugget.text: "😀 금 {{‸worth_in_glod}}개"\n'.replace("\n", "\r\n")
    start = mine.type(text)
    [found] = await mine.shows("unknown-name")
    assert found.range == types.Range(start, types.Position(start.line, start.character + len("worth_in_glod")))
    assert "혹시 `worth_in_gold` 아닌가요?" in found.message
    line = types.Range(*[types.Position(start.line, 0)] * 2)
    asking = types.CodeActionParams(mine.id, line, types.CodeActionContext([]))
    [fix] = await client.text_document_code_action_async(asking)
    assert list(fix.edit.changes[mine.uri]) == [types.TextEdit(found.range, "worth_in_gold")]
    mine.type(text.replace("glod", "gold"))
    assert not await client.text_document_code_action_async(asking)
    await mine.shows()


@in_one_server
async def test_completion_hover_and_definition_in_a_file_that_is_opened_broken(client, file):
    mine = file("mine.yaml")
    at = mine.type(f'{SCRIPT}gain(player, 1)\n        says: "😀 한글 {{target.g‸')
    items = (await client.text_document_completion_async(types.CompletionParams(mine.id, at))).items
    assert [(each.label, each.detail) for each in items] == [("gold", "number"), ("hand", "list of card")]
    assert items[0].text_edit.range == types.Range(types.Position(at.line, at.character - 1), at)
    at = mine.type(f"{VARIANT}change:\n  cards.nug‸get.copies: 9")
    assert "금덩이" in (await client.text_document_hover_async(types.HoverParams(mine.id, at))).contents.value
    found = await client.text_document_definition_async(types.DefinitionParams(mine.id, at))
    assert (found.uri, found.range.start) == (file("parts/cards.yaml").uri, types.Position(4, 2))


@in_one_server
async def test_a_part_is_checked_in_its_rulebook_and_in_open_variants_of_that(file):
    part, mine = file("parts/cards.yaml"), file("mine.yaml")
    part.type(CARDS)
    mine.type(f"{VARIANT}change:\n  cards.nugget.copies: 9")
    await part.shows()
    part.type(CARDS.replace("  nugget:", "  ore:"))
    await mine.shows("unknown-path")
    part.close()
    await mine.shows()


@in_one_server
async def test_a_file_that_breaks_on_disk_is_told_of_until_nothing_needs_it(file, folder):
    mine, part = file("mine.yaml"), file("parts/cards.yaml")
    mine.type(VARIANT)
    await mine.shows()
    (folder / "parts/cards.yaml").write_text(CARDS.replace("gain(", "gian("), encoding="utf-8")
    await part.shows("unknown-name")
    [pointer] = await mine.shows("unknown-name")
    assert pointer.range.start == types.Position(0, 9) and "cards.yaml:12:13" in pointer.message
    mine.close()
    await part.shows()
    await mine.shows()


@in_one_server
async def test_warnings_and_examples_come_as_typed_and_faults_of_play_once_saved(client, file, folder):
    mine = file("mine.yaml")
    text = f"{VARIANT}add:\n  settings.idle: 1\n  invariants.poor: p1.gold > 99\nexamples:\n  one: {{expect: p1.glod}}"
    mine.type(text)
    await mine.shows("unread-setting", "unknown-name")
    (folder / "mine.yaml").write_text(text, encoding="utf-8")
    client.text_document_did_save(types.DidSaveTextDocumentParams(mine.id))
    *_, fault = await mine.shows("unread-setting", "unknown-name", "invariant")
    assert fault.range.start.line == 3


@in_one_server
async def test_other_yaml_is_left_alone(client, file):
    other, game = file("compose.yaml"), file("game.yaml")
    at = other.type("services:\n  web: [\n‸")
    game.type(GAME.replace("seen_by: owner", "sen_by: owner"))
    await game.shows("unknown-key")
    assert await client.text_document_completion_async(types.CompletionParams(other.id, at)) is None
    assert other.uri not in client.diagnostics


@pytest.mark.skipif(not shutil.which("nvim"), reason="needs Neovim")
def test_neovim_with_the_documented_setup_shows_fixes_and_completes(folder, tmp_path):
    setup = re.search(r"(?s)```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text(encoding="utf-8"))[1]
    (tmp_path / "nvim").mkdir()
    (tmp_path / "nvim/init.lua").write_text(setup, encoding="utf-8")
    mine = folder / "내 변형.yaml"
    mine.write_text(f'{SCRIPT}gain(player, 1)\n        says: "😀 한글 {{traget}}"\n', encoding="utf-8", newline="\r\n")
    environment = os.environ | {f"XDG_{each}_HOME": str(tmp_path) for each in ("CONFIG", "DATA", "CACHE", "STATE")}
    environment["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    command = ["nvim", "--headless", "-n", mine, "-S", ROOT / "tests/editor/neovim_session.lua"]
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr
    assert mine.read_text(encoding="utf-8").endswith(
        '1)\n          target.gold -= 1\n        says: "😀 한글 {target}"\n'
    )

"""Names of files that were written on another system, or lead to another computer."""

import builtins
import io
import json
import os
import unicodedata

import pytest
from command_line import invoke

HOST = "nowhere.invalid"
SHARES = [
    f"//{HOST}/share/x.yaml",
    rf"\\{HOST}\share\x.yaml",
    rf"/\{HOST}/share",
    rf"\\?\UNC\{HOST}\share\x.yaml",
    rf"\\.\UNC\{HOST}\share\x.yaml",
    rf"\??\UNC\{HOST}\share\x.yaml",
    f"/./??/UNC/{HOST}/share/x.yaml",
]
BASE = "extends: tic_tac_toe\nchange: {name: Found}\n"


def run(*words):
    return invoke(*words)


@pytest.fixture(autouse=True)
def touched(tmp_path, monkeypatch):
    """A file call that names the host is noted here, and never reaches the system."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    paths = []

    def guarded(call):
        def mock(path=".", *arguments, **options):
            if HOST in str(path):
                paths.append(path)
                path = tmp_path / "absent"
            return call(path, *arguments, **options)

        return mock

    calls = [(os, name) for name in ("stat", "lstat", "listdir", "scandir", "open", "access", "readlink")]
    for module, name in [*calls, (os.path, "exists"), (os.path, "isdir"), (io, "open"), (builtins, "open")]:
        monkeypatch.setattr(module, name, guarded(getattr(module, name)))
    return paths


def test_the_mock_sees_an_ordinary_look_for_a_file(touched):
    assert run("validate", f"{HOST}/x.yaml").exit_code == 2 and touched


@pytest.mark.parametrize("share", SHARES)
@pytest.mark.parametrize("way", ["extends: {}", "extends: tic_tac_toe\ninclude: [{}]"])
def test_a_file_cannot_lead_to_another_computer(tmp_path, touched, share, way):
    (tmp_path / "friend.yaml").write_text(way.format(json.dumps(share)))
    result = run("validate", "friend.yaml")
    assert result.exit_code == 1 and "is on another computer" in result.output and not touched


@pytest.mark.parametrize("share", SHARES)
@pytest.mark.parametrize("words", [("show",), ("show", "tic_tac_toe", "--with")])
def test_nor_can_a_pasted_command(touched, share, words):
    result = run(*words, share)
    assert result.exit_code == 2 and "is on another computer" in result.output and not touched


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_the_names_in_a_save_are_never_looked_for(tmp_path, touched, command):
    run("play", "tic_tac_toe", "--plain", "--save", "game.json")
    save = json.loads((tmp_path / "game.json").read_text("utf-8"))
    (tmp_path / "game.json").write_text(json.dumps(save | {"book": [SHARES[0], "--with", SHARES[1]]}))
    assert run(command, "game.json", "--plain").exit_code == 0 and not touched


@pytest.mark.parametrize("key", ["extends", "include"])
@pytest.mark.parametrize(("folder_form", "file_form"), [("NFC", "NFD"), ("NFD", "NFC"), ("NFD", "NFD")])
def test_each_part_of_a_path_may_have_been_named_on_a_mac(tmp_path, key, folder_form, file_form):
    folder = tmp_path / unicodedata.normalize(folder_form, "내것") / unicodedata.normalize(folder_form, "규칙")
    folder.mkdir(parents=True)
    content = BASE if key == "extends" else BASE.partition("\n")[2]
    (folder / unicodedata.normalize(file_form, "기본.yaml")).write_text(content)
    start = "extends: tic_tac_toe\n" * (key == "include")
    (folder.parent / "mine.yaml").write_text(f"{start}{key}: 규칙\\기본.yaml", "utf-8")
    assert "Found" in run("show", "내것/mine.yaml", "name").stdout


def test_a_slip_in_such_a_name_gets_a_suggestion(tmp_path):
    (tmp_path / unicodedata.normalize("NFD", "우리집규칙.yaml")).write_text(BASE)
    assert "did you mean `우리집규칙.yaml`?" in run("show", "우리집규칙들.yaml").output

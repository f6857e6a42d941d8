import shlex
import shutil
from pathlib import Path

import pytest
from command_line import invoke


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in a folder that holds race.yaml. Each keyword first becomes a variant of it."""
    shutil.copy(Path(__file__).with_name("race.yaml"), tmp_path)
    monkeypatch.chdir(tmp_path)

    def run(command, **variants):
        for name, text in variants.items():
            start = "" if text.startswith("extends") else "extends: race.yaml\n"
            Path(f"{name}.yaml").write_text(f"{start}{text}\n", encoding="utf-8")
        return invoke(*shlex.split(command))

    return run

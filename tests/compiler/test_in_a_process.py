"""What needs a process of its own: Ctrl-C, and an installation without llvmlite."""

import signal
import subprocess
import sys

import pytest
from tiers import needs_llvm

WITHOUT_LLVM = """
import sys
sys.modules["llvmlite"] = None
from ruleplay.commands.application import application
for words in (
    "simulate leduc --games 2000 --jobs 1 --bot random",
    "simulate leduc --games 3 --jobs 1 --bot advised",
    "test tic_tac_toe",
    "play leduc --humans 0 --bot search --plain",
):
    assert not application(words.split(), standalone_mode=False)
"""
FOR_EVER = """
import random, sys, ruleplay
from ruleplay.runtime.playouts import play_at_random
game = ruleplay.load(sys.argv[1]).start()
play_at_random(game, random.Random(1), 2000, False, False)
assert "llvmlite.binding" in sys.modules
try:
    print("playing", flush=True)
    play_at_random(game, random.Random(1), 10**12, False, False)
except KeyboardInterrupt:
    game.choose(game.decision.options[0])
    print("interrupted after", len(game.moves))
"""


def test_commands_work_without_llvmlite(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    done = subprocess.run([sys.executable, "-c", WITHOUT_LLVM], capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "2,000" in done.stdout


@needs_llvm
@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_stops_machine_code_and_leaves_the_game_whole(tmp_path):
    (file := tmp_path / "long.yaml").write_text(
        "format: 1\nname: Long\nplayers: 2\nstate: {n: 1}\nendings: {over: {when: n < 0}}\n"
        "rules:\n  game: |\n    while yes:\n      n = choose(p1, [1, 2])\n      repeat 9000: n = n / 7 + 1\n",
        encoding="utf-8",
    )
    with subprocess.Popen([sys.executable, "-c", FOR_EVER, file], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "playing\n"
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.2)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == "interrupted after 1\n"
        finally:
            process.kill()

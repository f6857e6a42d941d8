"""Runs `ruleplay` in a process of its own, where the streams are real."""

import os
import subprocess
import sys


def run(folder, *words, encoding="utf-8", preamble="", **streams):
    code = f"{preamble}\nfrom ruleplay.commands import main; main()"
    environment = os.environ | {"PYTHONIOENCODING": encoding, "XDG_DATA_HOME": str(folder), "LC_ALL": "C.UTF-8"}
    environment.pop("PYTHONUNBUFFERED", None)  # as for users, a write may fail only when it is flushed
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    command = [sys.executable, "-P", "-c", code, *map(str, words)]
    return subprocess.run(command, cwd=folder, env=environment, input="", encoding=encoding, **streams)

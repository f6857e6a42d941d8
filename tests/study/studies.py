"""Runs studies as a user would."""

import json
from pathlib import Path

import yaml
from ruleplay.commands import app
from typer.testing import CliRunner

TOSS = str(Path(__file__).with_name("toss.yaml"))


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), env={"LC_ALL": "C.UTF-8"}, catch_exceptions=False)


def study(*words, games=200, seed=1, jobs=1):
    return run(*words, "--games", games, "--seed", seed, "--jobs", jobs)


def data(*words, **sizes):
    return json.loads(study(*words, "--json", **sizes).stdout)


def variant(folder, **sections):
    file = folder / "my variant.yaml"
    file.write_text(yaml.safe_dump({"extends": TOSS, **sections}, allow_unicode=True), "utf-8")
    return file

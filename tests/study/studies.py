"""Runs studies as a user would."""

import json
from pathlib import Path

import yaml
from command_line import invoke

TOSS = str(Path(__file__).with_name("toss.yaml"))
DRAFT = str(Path(__file__).with_name("draft.yaml"))


def run(*words):
    return invoke(*words)


def study(*words, games=200, seed=1, jobs=1):
    return run(*words, "--games", games, "--seed", seed, "--jobs", jobs)


def data(*words, **sizes):
    return json.loads(study(*words, "--json", **sizes).stdout)


def variant(folder, **sections):
    file = folder / "my variant.yaml"
    file.write_text(yaml.safe_dump({"extends": TOSS, **sections}, allow_unicode=True), "utf-8")
    return file

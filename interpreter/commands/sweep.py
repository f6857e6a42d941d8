"""`ruleplay sweep`: a study for each value of one number, and the value that comes nearest to an aim."""

import re
from collections.abc import Sequence
from typing import Annotated

from ..playtest.trials import MOVE_LIMIT
from ..source.schema.paths import split
from ..source.yaml.nodes import WHOLE_NUMBER
from ..study.batches import Simulator
from ..study.change_coverage import rules_of_variants, watched_by
from ..study.exports import sweep_data
from ..study.nearest_value import Value
from ..study.plans import USUAL_BOT, plan_for
from ..study.study_runner import Sample
from ..study.sweep_aims import read_aim
from ..study.sweep_report import Sweep
from .books import open_book
from .bot_option import seated_bots
from .output import BadValue, current_language
from .parameters import Book, Parameter, Players, Seed, Set, With
from .study_run import (
    Bots,
    Cluster,
    Csv,
    Deal,
    Games,
    Jobs,
    Json,
    MaxMoves,
    Out,
    Page,
    Plain,
    Run,
    blaming,
    check_deals,
    dealt_in,
    leaks_in,
    shared_player_count,
    study_seed,
)

MOST_VALUES = 30
RANGE = re.compile(r"(-?\d{1,18})\.\.(-?\d{1,18})")
WITH_COMMAS = re.compile(r"-?\d+(,-?\d+)*,|-?\d+(,-?\d+)+")


def run(
    book: Book,
    path: Annotated[str, Parameter("PATH", "cli.sweep.path")],
    words: Annotated[Sequence[str], Parameter("VALUE...", "cli.sweep.values")],
    aims: Annotated[Sequence[str], Parameter("--aim NAME=VALUE", "cli.sweep.aim")] = (),
    variants: With = (),
    sets: Set = (),
    games: Games = 2000,
    players: Players = None,
    bots: Bots = (),
    deal: Deal = (),
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    max_moves: MaxMoves = MOVE_LIMIT,
    as_json: Json = False,
    as_csv: Csv = False,
    out: Out = None,
    page: Page = None,
    plain: Plain = False,
) -> None:
    run = Run(games, jobs, cluster, as_json, as_csv, out, page, current_language(), plain)
    if "=" in path or not path.strip():
        raise BadValue(None, "cli.sweep.not-a-path")
    if any(split(each.partition("=")[0]) == split(path) for each in sets):
        raise BadValue("--set", "cli.sweep.also-set", path=path)
    if len(aims) > 1:
        raise BadValue("--aim", "cli.study.only-once")
    values = _values(words)
    books = [open_book(book, variants, [*sets, f"{path}={value}"]) for value in values]
    run.spare_sheets_of(books)
    seated, seed = seated_bots(bots, shared_player_count(books, players), USUAL_BOT), study_seed(seed)
    changes = [rules_of_variants(each, len(seated)) for each in books]
    with blaming("--deal"):
        simulators = [
            Simulator(plan_for(each.document, seated, seed, max_moves, watched_by(rules), dealt=dealt), each)
            for each, rules, dealt in zip(books, changes, dealt_in(books, deal), strict=True)
        ]
    with blaming("--aim"):
        aim = read_aim(aims[0], list(map(Sample, simulators))) if aims else None
    check_deals(simulators)
    # A number seldom decides whether a secret shows, unless it is 0, and each look takes about a second.
    numbers = [value for value in values if isinstance(value, int)]
    warnings = leaks_in([books[values.index(max(numbers))]] if numbers == values else books, len(seated))
    study = run.play(simulators, values)
    sweep = Sweep(study, path, values, aim, changes, run.language)
    run.finish(study, sweep.blocks(), sweep_data(sweep, run.leak_data(warnings)), warnings)


def _values(words: Sequence[str]) -> list[Value]:
    values: list[Value] = []
    for word in map(str.strip, words):
        if ends := RANGE.fullmatch(word):
            first, last = map(int, ends.groups())
            step = 1 if first <= last else -1
            values += range(first, last + step, step)[: MOST_VALUES + 1]
        elif not word or WITH_COMMAS.fullmatch(word):
            raise BadValue(None, "cli.sweep.not-a-value", value=word)
        else:
            values.append(int(word) if WHOLE_NUMBER.fullmatch(word) else word)
        if len(values) > MOST_VALUES:
            break
    if not 2 <= len(values) <= MOST_VALUES:
        raise BadValue(None, "cli.sweep.how-many", most=MOST_VALUES)
    if twice := [value for value in values if values.count(value) > 1]:
        raise BadValue(None, "cli.sweep.twice", value=twice[0])
    return values

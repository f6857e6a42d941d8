"""`ruleplay compare`: what a variant does to the balance, in games between bots."""

from typing import Annotated

from ..playtest.trials import MOVE_LIMIT
from ..study.batches import Simulator
from ..study.change_coverage import changes_between, new_actions, watched_by
from ..study.comparison_report import Comparison
from ..study.exports import comparison_data
from ..study.plans import SECOND_SEED, USUAL_BOT, plan_for
from .books import open_book
from .bot_option import seated_bots
from .output import BadValue, current_language
from .parameters import Parameter, Players, Seed, Set, With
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


def run(
    first: Annotated[str, Parameter("BOOK", "cli.compare.first")],
    second: Annotated[str | None, Parameter("BOOK", "cli.compare.second")] = None,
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
    if not (second or variants or sets):
        raise BadValue(None, "cli.compare.only-one-book")
    a, b = open_book(first), open_book(second or first, variants, sets)
    run.spare_sheets_of([a, b])
    seated, seed = seated_bots(bots, shared_player_count([a, b], players), USUAL_BOT), study_seed(seed)
    changes, actions = changes_between(a.document, b, len(seated)), new_actions(a.model, b.model)
    with blaming("--deal"):
        in_a, in_b = dealt_in([a, b], deal)
        before = Simulator(plan_for(a.document, seated, seed, max_moves, dealt=in_a), a)
        plan = plan_for(b.document, seated, seed + SECOND_SEED, max_moves, watched_by(changes), actions, in_b)
        after = Simulator(plan, b)
    check_deals([before, after])
    warnings = leaks_in([a, b], len(seated))
    study = run.play([before, after])
    comparison = Comparison(study, changes, run.language)
    run.finish(study, comparison.blocks(), comparison_data(comparison), warnings)

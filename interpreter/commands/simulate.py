"""`ruleplay simulate`: many games between bots, and who wins them."""

from typing import Annotated

from ..messages import RulebookError, harmless, say
from ..playtest.trials import MOVE_LIMIT
from ..runtime import Wording
from ..runtime.events import REFEREE
from ..runtime.secrets.knowledge import knowledge
from ..study.batches import Simulator
from ..study.change_coverage import rules_of_variants, watched_by
from ..study.exports import simulation_data
from ..study.plans import USUAL_BOT, plan_for
from ..study.simulation_report import Simulation
from ..study.study_report import why_unfinished
from .books import open_book, player_count
from .bot_option import seated_bots
from .output import BadValue, current_language, echo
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
    dealt_in,
    leaks_in,
    study_seed,
)


def run(
    book: Book,
    variants: With = (),
    sets: Set = (),
    games: Games = 1000,
    players: Players = None,
    bots: Bots = (),
    deal: Deal = (),
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    max_moves: MaxMoves = MOVE_LIMIT,
    game: Annotated[int | None, Parameter("--game N", "cli.simulate.game", lowest=1)] = None,
    as_json: Json = False,
    as_csv: Csv = False,
    out: Out = None,
    page: Page = None,
    plain: Plain = False,
) -> None:
    run = Run(games, jobs, cluster, as_json, as_csv, out, page, current_language(), plain)
    if game and seed is None:
        raise BadValue("--game", "cli.simulate.needs-seed")
    if game and (as_json or as_csv or out or page):
        raise BadValue("--game", "cli.simulate.only-a-log")
    rulebook = open_book(book, variants, sets)
    run.spare_sheets_of([rulebook])
    seated = seated_bots(bots, player_count(rulebook, players), USUAL_BOT)
    changes = rules_of_variants(rulebook, len(seated))
    with blaming("--deal"):
        (dealt,) = dealt_in([rulebook], deal)
        plan = plan_for(rulebook.document, seated, study_seed(seed), max_moves, watched_by(changes), dealt=dealt)
        simulator = Simulator(plan, rulebook)
        simulator.check_deal()
        if game:
            return _show_game(simulator, game, run.language)
    warnings = leaks_in([rulebook], len(seated))
    study = run.play([simulator])
    report = Simulation(study, changes, run.language)
    run.finish(study, report.blocks(), simulation_data(study, run.language, changes), warnings)


def _show_game(simulator: Simulator, number: int, language: str) -> None:
    played, game, fault = simulator.play(number)
    wording = Wording(simulator.book.model, language)
    lines = wording.log(knowledge(game, REFEREE).log.between())
    if outcome := played.outcome:
        ending = wording.label(wording.model.endings[outcome.ending].name)
        winners = ", ".join(outcome.winners) or wording.phrase("word.none")
        lines.append(say(language, "study.ended", ending=ending, winners=winners))
    else:
        lines.append(why_unfinished(played).render(language))
    echo("\n".join(map(harmless, lines)))
    if fault:
        raise RulebookError([fault])

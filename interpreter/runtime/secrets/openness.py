"""What everyone can tell about the present decision. Each verdict rests on what the seat in question has seen."""

from ...language import ops
from ...language.effects import terms_run_by
from ...language.model import Action, Model, Prompt, Question
from ...language.terms import Routine
from ..events import REFEREE, SPECTATOR
from ..options import Option
from ..position import Position
from .audit import audit
from .cases import is_certain
from .log import UNKNOWN
from .seen_texts import text_values
from .veiled_options import gather


def is_plain_to(game: Position, seat: int) -> bool:
    """Whether the rules wait at the same place in every game that the seat could be in."""
    if seat == REFEREE or not game.machine.has_secrets:
        return True
    return not game.snapshot.is_solo and (now := audit(game, seat).now).is_clear and now.is_heard


def is_cause_known(game: Position, seat: int) -> bool:
    """Whether the same action is being resolved in every game that the seat could be in."""
    prompts = game.machine.derived(_with_one_cause, lambda: _with_one_cause(game.model))
    return bool(game.decision and game.decision.prompt in prompts) or is_plain_to(game, seat)


def _with_one_cause(model: Model) -> set[Prompt]:
    """The prompts that can only come from the latest of the actions that lead to them, since those never nest."""
    if model.has_private_play:
        return set()

    def asked_by(routine: Routine) -> set[Prompt]:
        terms = list(terms_run_by(routine))
        questions = (term.question for term in terms if isinstance(term, ops.Choose))
        return {*questions, *(term.window for term in terms if isinstance(term, ops.Offer))}

    asked, found = {action: asked_by(action.routine) for action in model.actions}, set[Prompt]()
    for prompt in set().union(*asked.values()) - asked_by(model.rules["game"].routine):
        causes, inner = [action for action in asked if prompt in asked[action]], set[Prompt]()
        running = causes
        while new := set().union(*(asked[action] for action in running)) - inner:
            inner |= new
            running = [action for action in asked if action.window in new]
        if not any(action.window in inner for action in causes):
            found.add(prompt)
    return found


def is_open(game: Position) -> bool:
    """Whether an onlooker could write out the prompt and its options, and will hear the answer."""
    decision = game.decision
    if not decision or not is_plain_to(game, SPECTATOR):
        return False
    if game.machine.has_secrets:
        now = audit(game, SPECTATOR).now
        veiled, arguments = (
            (now.listing[0].veiled, now.listing[1]) if now.listing else (gather(game), decision.arguments)
        )
        if veiled and not is_certain(now.game.copy(), now.known, veiled, arguments):
            return False
    things = tuple(thing for option in decision.options for thing in game.things_of(option))
    if game.masked(things, SPECTATOR) != things or any(map(_may_go_unsaid, decision.options)):
        return False
    ask = decision.prompt.ask
    return not ask or UNKNOWN not in text_values(game, ask, decision.arguments, SPECTATOR)


def _may_go_unsaid(option: Option) -> bool:
    source = option.source
    if isinstance(source, Question):
        return any("{choice}" not in form for form in source.says.values())
    return isinstance(source, Action) and bool(source.says)

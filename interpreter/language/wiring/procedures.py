"""Gives each value its modifiers and each rule its hooks."""

from __future__ import annotations

from .. import fields, ops
from ..model import Procedure, Site
from ..ops import block, constant, let, read, when
from ..terms import Routine, Span, Term, Variable
from ..typecheck import Checker, Scope, check_line, check_text
from ..types import FLAG, NOTHING, PLAYERS, blank
from .abilities import Abilities, Hook, say, watch

HOOK_MAY = {"before": ("stop",), "instead": ("return",), "after": ()}
HOOKS_AT_ONE_SITE = 12


def assemble_values(abilities: Abilities) -> None:
    checker = abilities.checker
    rules_values = {id_: value for id_, value in checker.model.values.items() if not value.for_advice}
    modifiers = abilities.hooks("modify", "unknown-name.value", rules_values)
    for value in checker.model.values.values():
        routine = value.routine
        result = Variable("value", checker.type_of(value), is_set=True)
        value.text = check_text(checker.scope((), value.entry), value.node.entries.get("text"))
        if not value.for_advice:
            routine.on_use = watch(checker, Site("value", value.path, value.place, [], value.entry))
        steps = []
        for hook in modifiers.get(value.id, ()):
            checker.problems.context = hook.path
            scope = abilities.scope(hook.entry, [*routine.parameters, result])
            new = scope.expression(hook.node.entries.get("to", hook.node), result.type, f"`{value.id}`")
            change = ops.Assign(NOTHING, (read(result), new), span=new.span)
            steps.append(abilities.for_acting(hook.entry, _guarded(abilities, hook, scope, change)))
        if steps:
            routine.body = ops.Result(result.type, (let(result, routine.body), *steps, read(result)))


def _guarded(abilities: Abilities, hook: Hook, scope: Scope, *steps: Term) -> Term:
    condition = scope.under(hook.node, "when", FLAG)
    site = Site("hook", hook.path, hook.place, list(scope.variables.values()), hook.entry)
    guarded = when(condition, watch(abilities.checker, site), *steps)
    return ops.Within(NOTHING, (guarded,), hook.path, span=Span(hook.node))


def assemble_rules(abilities: Abilities) -> None:
    checker = abilities.checker
    hooks = {key: abilities.hooks(key, "unknown-name.rule", checker.model.rules) for key in HOOK_MAY}
    notes = _advice_hooks(checker)
    game = checker.model.rules.get("game")
    if game is None or game.routine.parameters:
        checker.problems.error(game.place if game else checker.model.root.place, "no-game.takes-nothing")
    for rule in checker.model.rules.values():
        before, instead, after = (
            [hook_term(abilities, rule.routine, key, hook) for hook in hooks[key].get(rule.id, ())] for key in HOOK_MAY
        )
        checker.problems.context = rule.path
        routine = rule.routine
        scope = checker.scope(routine.parameters, rule.entry)
        rule.text = check_text(checker.scope((), rule.entry), rule.node.entries.get("text"))
        audience = scope.under(rule.node, "heard_by", PLAYERS)
        rule.has_audience = audience is not None
        line = say(check_line(scope, rule.node), audience)
        script = scope.script(rule.node.entries.get("do"), "return", gives=routine.gives)
        site = Site("rule", rule.path, rule.place, routine.parameters, rule.entry)
        core = block(*instead, watch(checker, site), script)
        later = [*_grouped(routine, after), *notes.get(rule.id, ()), *_assurances(checker, rule)]
        routine.body = block(*before, line, _followed_by(routine, core, later))


def hook_term(abilities: Abilities, routine: Routine, key: str, hook: Hook) -> Term:
    abilities.checker.problems.context = hook.path
    scope = abilities.scope(hook.entry, routine.parameters)
    line = say(check_line(scope, hook.node))
    is_on_rule = len(hook.event) == 1
    may = HOOK_MAY[key] if is_on_rule or key != "instead" else ()
    script = scope.script(hook.node.entries.get("do"), *may, gives=routine.gives)
    done = ops.Return(NOTHING, (constant(blank(routine.gives), routine.gives),)) if key == "instead" else block()
    guarded = _guarded(abilities, hook, scope, line, script, done)
    if hook.is_for_itself:
        return abilities.for_moving(hook.entry, routine.parameters, guarded)
    return abilities.for_acting(hook.entry, guarded, recheck=True)


def _grouped(routine: Routine, hooks: list[Term]) -> list[Term]:
    """The code after a decision is compiled again for resuming, so a long run of hooks is kept in short routines."""
    if len(hooks) <= HOOKS_AT_ONE_SITE:
        return hooks
    groups = (hooks[start : start + HOOKS_AT_ONE_SITE] for start in range(0, len(hooks), HOOKS_AT_ONE_SITE))
    routines = [Routine(routine.label, routine.parameters, NOTHING, block(*group)) for group in groups]
    return [ops.Do(NOTHING, (ops.call(each, *map(read, routine.parameters)),)) for each in routines]


def _followed_by(routine: Routine, core: Term, later: list[Term]) -> Term:
    """`after` hooks run even if the script returns early, and see the parameters as the script got them."""
    disturbs = (
        isinstance(term, ops.Return)
        or (isinstance(term, ops.Assign) and ops.variable_of(term.parts[0]) in routine.parameters)
        for term in core.walk()
    )
    if not later or not any(disturbs):
        return block(core, *later)
    result = Variable("result", routine.gives)
    inner = ops.call(Routine(routine.label, routine.parameters, routine.gives, core), *map(read, routine.parameters))
    return block(let(result, inner), *later, ops.Return(NOTHING, (read(result),)))


def _assurances(checker: Checker, rule: Procedure) -> list[Term]:
    return [
        ops.Assure(NOTHING, (invariant.condition, *map(read, rule.routine.parameters)), invariant)
        for invariant in checker.model.invariants.values()
        if invariant.after is rule
    ]


def _advice_hooks(checker: Checker) -> dict[str, list[Term]]:
    found: dict[str, list[Term]] = {}
    for id_, node, place in fields.rows(fields.section(checker.model.root, "advice"), "after"):
        checker.problems.context = path = f"advice.after.{id_}"
        rule = checker.model.rules.get(id_)
        if rule is None:
            checker.problems.unknown(place, "unknown-name.rule", id_, checker.model.rules)
            continue
        table = fields.long_form(node, "do")
        parameters = [Variable(each.id, each.type) for each in rule.routine.parameters]
        scope = checker.hint_scope(parameters, advice=True)
        condition = scope.under(table, "when", FLAG)
        routine = Routine(path, parameters, NOTHING, when(condition, scope.script(table.entries.get("do"))))
        found[id_] = [ops.Publicly(NOTHING, tuple(map(read, rule.routine.parameters)), routine)]
    return found

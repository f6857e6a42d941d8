"""Makes the routines behind `allowed`, `usable` and `perform`, from the parts of the action that they name."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Sequence
from functools import reduce

from .. import ops
from ..builtins import BUILTINS
from ..effects import variables_in
from ..model import Action, Question, Window
from ..ops import block, constant, let, negation, read, when, where
from ..terms import Routine, Term, Variable
from ..types import ACTION, FLAG, NOTHING, Type, list_of
from .scope import Checker

YES, NO = constant(True, FLAG), constant(False, FLAG)
GO_ON = ops.Return(NOTHING, (YES,))


def tests_by_level(action: Action, waived: frozenset[str] = frozenset()) -> list[Term | None]:
    """What can be tested before any parameter is chosen, then after the first, and so on."""
    chosen = [variable for variable, _ in action.parameters]
    tests: list[Term | None] = [None] * (len(chosen) + 1)
    for requirement in (each for each in action.requirements if each.id not in waived):
        named = variables_in(requirement.condition)
        level = max((index for index, variable in enumerate(chosen, start=1) if variable in named), default=0)
        tests[level] = _both(tests[level], requirement.condition)
    return tests


def hooked_effect(action: Action, without: Container[Routine] = ()) -> Term:
    def calls(key: str) -> list[Term]:
        return [call for routine, (its_key, call) in action.hooks.items() if its_key == key and routine not in without]

    before, instead, after = map(calls, ("before", "instead", "after"))

    def unless_stopped(hooks: Sequence[Term]) -> list[Term]:
        return [when(negation(call), GO_ON) for call in hooks]

    core = block(*unless_stopped(instead), action.effect) if instead else action.effect
    if not after:
        return block(*unless_stopped(before), core) if before else core
    variables, result = action.routine.parameters, Variable("result", FLAG)
    inner = ops.call(Routine(action.path, variables, FLAG, block(core, GO_ON)), *map(read, variables))
    later = (ops.Do(NOTHING, (call,)) for call in after)
    return block(*unless_stopped(before), let(result, inner), *later, ops.Return(NOTHING, (read(result),)))


def _both(*tests: Term | None) -> Term:
    return reduce(lambda one, other: ops.And(FLAG, (one, other)), list(filter(None, tests)) or [YES])


def _fixed_count(action: Action) -> int:
    """Of the variables that come before its own parameters."""
    return len(action.window.variables) + bool(action.this)


def _own_actions(window: Window) -> list[Action]:
    """Each entry's first."""
    return list({each.entry: each for each in reversed(window.actions) if not each.has_own_name}.values())


class Reuse:
    """An action's `variables` are the player, the window's parameters, the thing and its own; so many are `given`."""

    def __init__(self, checker: Checker, waived: frozenset[str], outer: Action | None) -> None:
        """`outer` is the action that hands on its own thing, whose hooks have had that use already."""
        self._checker, self._waived, self._outer = checker, waived, outer

    def variables(self, action: Action, given: int) -> list[Variable]:
        fixed = [*action.window.variables, *filter(None, [action.this])]
        return [*fixed, *(self._checker.parameters_of(action) if given > len(fixed) else ())][:given]

    def usable(self, action: Action) -> Routine:
        assert action.this
        this, variables = action.this, action.window.variables

        def body() -> Term:
            things = reduce(lambda one, other: ops.Concat(one.type, (one, other)), action.sources)
            things = ops.Distinct(things.type, (things,)) if action.sources[1:] else things
            return where(this, things, self._is_allowed(action, 0))

        return self._routine(("usable", action), action.path, variables, list_of(this.type), body)

    def allowed(self, action: Action, given: int) -> Routine:
        variables = self.variables(action, given)
        chosen = given - _fixed_count(action)

        def body() -> Term:
            if chosen < 0:
                return ops.Truth(FLAG, (ops.call(self.usable(action), *map(read, variables)),))
            return _both(
                ops.Truth(FLAG, (read(action.this),)) if action.this else None, self._is_allowed(action, chosen)
            )

        return self._routine(("allowed", action, given), action.path, variables, FLAG, body)

    def perform(self, action: Action, given: int) -> Routine:
        variables = self.variables(action, given)

        def body() -> Term:
            steps, known = [], list(variables)
            for index, (variable, _) in list(enumerate(action.parameters))[given - _fixed_count(action) :]:
                question = Question(action.id, action.place, known.copy(), action.asks.get(variable))
                question.choice = variable.type
                question.rating = None if action.parameters[index + 1 :] else action.rating
                candidates = self._candidates(action, index)
                steps.append(when(negation(ops.Truth(FLAG, (candidates,))), ops.Return(NOTHING, (NO,))))
                steps.append(let(variable, ops.Choose(variable.type, (candidates, *map(read, known)), question)))
                known.append(variable)
            return block(*steps, action.opening, hooked_effect(action, self._outer.hooks if self._outer else ()), GO_ON)

        return self._routine(("perform", action, given), action.path, variables, FLAG, body, is_value=False)

    def of_any(self, name: str, window: Window | None, types: tuple[Type, ...]) -> Routine:
        """For an action that is known only in play: a value, or else the thing's own in a window.

        It is no unless that action takes these types first, and needs no more than parameters of its own.
        """
        which, result = Variable("action", ACTION), Variable("result", FLAG, is_set=True)
        given = [Variable("", of) for of in types]

        def is_it(action: Action) -> Term:
            if window is None:
                return ops.Compare(FLAG, (read(which), constant(action.number, ACTION)), "==")
            assert action.entry and action.this
            of = Type("entry", action.this.type.name)
            entry = ops.EntryOf(of, (read(given[len(window.variables)]),))
            return ops.Compare(FLAG, (entry, constant(action.entry.number, of)), "==")

        def body() -> Term:
            steps = []
            for action in _own_actions(window) if window else self._checker.model.actions:
                is_enough = len(types) >= _fixed_count(action)
                if is_enough and tuple(each.type for each in self.variables(action, len(types))) == types:
                    routine = (self.allowed if name == "allowed" else self.perform)(action, len(given))
                    call = ops.call(routine, *map(read, given))
                    steps.append(when(is_it(action), ops.Assign(NOTHING, (read(result), call))))
            if name == "allowed":
                return ops.Result(FLAG, (let(result, NO), *steps, read(result)))
            return block(let(result, NO), *steps, ops.Return(NOTHING, (read(result),)))

        parameters = given if window else [which, *given]
        return self._routine((name, window, types), name, parameters, FLAG, body, is_value=name == "allowed")

    def _is_allowed(self, action: Action, chosen: int) -> Term:
        tests = tests_by_level(action, self._waived)
        parts = [tests[0]]
        for (variable, candidates), test in zip(action.parameters[:chosen], tests[1:], strict=False):
            parts += [ops.Contains(FLAG, (read(variable), candidates)), test]
        return _both(*parts, self._can_go_on(action, chosen))

    def _can_go_on(self, action: Action, index: int) -> Term | None:
        if index == len(action.parameters):
            return None
        variable, candidates = action.parameters[index]
        passes = ops.Map(list_of(FLAG), (candidates, self._passes(action, index)), variable)
        return ops.Apply(FLAG, (passes,), BUILTINS["any"])

    def _passes(self, action: Action, index: int) -> Term:
        return _both(tests_by_level(action, self._waived)[index + 1], self._can_go_on(action, index + 1))

    def _candidates(self, action: Action, index: int) -> Term:
        return where(*action.parameters[index], self._passes(action, index))

    def _routine(
        self,
        key: Hashable,
        label: str,
        variables: Sequence[Variable],
        gives: Type,
        body: Callable[[], Term],
        is_value: bool = True,
    ) -> Routine:
        """Its body waits until all actions have been checked."""
        checker = self._checker
        if (key := (key, self._waived, None if is_value else self._outer)) not in checker.reused:
            routine = Routine(label, list(variables), gives, is_value=is_value)
            if checker.model.sealed:
                routine.body = body()
            else:
                checker.unwritten.append((routine, body))
            checker.reused[key] = routine
        return checker.reused[key]

"""The manual's lists of what players can do: actions, and the choices that scripts put to them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..language import ops
from ..language.model import Action, Entry, Model, Procedure, Prompt, Question, Text, Window
from ..language.terms import Routine, Term
from ..language.types import NOTHING, Type
from .fixed_texts import ManualWording
from .structure import NAME, TEXT, Item, Part, capitalised

Occasion = Procedure | Entry | Action


class Setting(NamedTuple):
    """Where in play a term runs. `manner` is the id of a message, if it is out of the others' sight."""

    occasion: Occasion
    manner: str = ""


def action_list(wording: ManualWording) -> Part:
    """An action with no text is still something that players can do. One that entries share is listed once."""
    alike: dict[tuple[str, str], list[Action]] = defaultdict(list)
    for action in wording.model.actions:
        if action.has_own_name or action.text:
            alike[action.full_id, wording.read(action.text)].append(action)
    items: dict[str, Item] = {}
    for (id_, text), actions in alike.items():
        first = actions[0]
        name = wording.title(first.name, first.id)
        if first.entry and first.has_own_name:
            name += f" ({_names(wording, filter(None, (each.entry for each in actions)))})"
        if not text and not first.asks:
            text = _choose(wording, (variable.type for variable, _ in first.parameters))
        cells = {NAME: capitalised(name), TEXT: text}
        items[first.path if id_ in items else id_] = Item(cells, tuple(each.path for each in actions))
    return Part("list", items, wording.phrase("manual.actions"))


def choice_list(wording: ManualWording) -> Part:
    """The prompts, under the name of each rule, thing or action in which they come up."""
    asked: dict[Occasion, dict[Prompt, str]] = defaultdict(dict)
    for question, (occasion, manner) in _questions_asked(wording.model):
        asked[occasion].setdefault(question, manner)
    prompts = {occasion: _questions(wording, questions) for occasion, questions in asked.items()}
    for action in (each for each in wording.model.actions if each.asks):
        steps = (_prompt(wording, action.asks.get(variable), variable.type) for variable, _ in action.parameters)
        prompts.setdefault(_occasion_of(action), []).insert(0, " ".join(filter(None, steps)))
    items: dict[str, Item] = {}
    for occasion in sorted(prompts, key=lambda each: isinstance(each, Entry)):
        cells = {NAME: _names(wording, [occasion]), TEXT: " / ".join(dict.fromkeys(filter(None, prompts[occasion])))}
        if all(cells != other.cells for other in items.values()):
            items[occasion.path] = Item(cells, tuple(map(_path_of, asked[occasion])))
    return Part("list", items, wording.phrase("manual.choices"))


def _path_of(prompt: Prompt) -> str:
    """A window's actions have their own places in the manual."""
    return f"windows.{prompt.id}.ask" if isinstance(prompt, Window) else f"questions.{prompt.id}"


def _questions(wording: ManualWording, manners: dict[Prompt, str]) -> list[str]:
    """A manner that they all share is said once."""
    texts, is_shared = [], len(set(manners.values())) == 1
    for number, (question, manner) in enumerate(manners.items(), 1):
        text = _prompt(wording, question.ask, question.choice if isinstance(question, Question) else NOTHING)
        if decline := wording.label(question.decline):
            text = wording.phrase("manual.or-else", ask=text, none=decline)
        is_said = manner and (not is_shared or number == len(manners))
        texts.append(f"{text} {wording.phrase(manner)}" if is_said else text)
    return texts


def _names(wording: ManualWording, occasions: Iterable[Occasion]) -> str:
    return ", ".join(dict.fromkeys(capitalised(wording.title(each.name, each.id)) for each in occasions))


def _prompt(wording: ManualWording, ask: Text | None, of: Type) -> str:
    return capitalised(wording.read_prompt(ask)) if ask else _choose(wording, [of])


def _choose(wording: ManualWording, types: Iterable[Type]) -> str:
    what = ", ".join(filter(None, map(wording.one_of, types)))
    return what and wording.phrase("manual.choose", what=what)


def _occasion_of(action: Action) -> Occasion:
    return action.entry if action.entry and not action.has_own_name else action


def _is_described(occasion: Occasion) -> bool:
    return not isinstance(occasion, Procedure) or bool(occasion.text)


def _questions_asked(model: Model) -> Iterator[tuple[Prompt, Setting]]:
    """In the order of the scripts. A rule without a text is the occasion only if nothing better leads to it."""
    occasions: dict[str, Occasion] = {each.path: each for each in model.rules.values()}
    occasions |= {each.path: each for each in model.entries_and_hooks}
    occasions |= {action.path: _occasion_of(action) for action in model.actions}
    starts = [(model.rules["game"].routine.body, Setting(model.rules["game"]))]
    starts += [(action.routine.body, Setting(_occasion_of(action))) for action in model.actions]
    waiting: list[tuple[Term, Setting]] = starts[::-1]
    met: set[tuple[Routine, Setting]] = set()

    def entering(path: str, setting: Setting) -> Setting:
        inner = occasions.get(path)
        is_better = inner and (_is_described(inner) or not _is_described(setting.occasion))
        return setting._replace(occasion=inner) if inner and is_better else setting

    while waiting:
        term, setting = waiting.pop()
        if isinstance(term, ops.Choose) and model.questions.get(term.question.id) is term.question:
            yield term.question, setting
        elif isinstance(term, ops.Offer) and term.window.ask:
            yield term.window, setting
        elif isinstance(term, ops.Within):
            setting = entering(".".join(term.path.split(".")[:2]), setting)
        elif isinstance(term, ops.Privately) and not setting.manner:
            setting = setting._replace(manner="manual.together" if term.is_together else "manual.privately")
        elif isinstance(term, ops.Call) and (call := (term.routine, entering(term.routine.label, setting))) not in met:
            met.add(call)
            waiting.append((term.routine.body, call[1]))
        waiting += ((part, setting) for part in reversed(term.parts))

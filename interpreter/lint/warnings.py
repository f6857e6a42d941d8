"""What is legal in a rulebook, but surely not meant."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from ..language import fields
from ..language.model import Action, Entry, Model, Site
from ..language.terms import Term
from ..messages import Finding, Place, nearest
from ..runtime import Rulebook
from ..source.yaml.nodes import entries_of
from .absent_seats import absent_seats
from .reachability import Reach, fixed_value, leaves_its_place
from .survey import Survey
from .translations import missing_translations

HOOK_KEYS = ("before", "instead", "after", "modify")
ABILITY_KEYS = (*HOOK_KEYS, "substitutes", "forbids", "silences")


def warnings(book: Rulebook, survey: Survey) -> list[Finding]:
    """Only at places that are the author's own: a variant is not blamed for shipped text that it leaves idle."""
    review = _Review(book, survey)
    found = [
        *review.entries(),
        *review.hooks(),
        *_never_spent(book.model),
        *review.unread_numbers(),
        *review.unused_parts(),
        *review.idle_rows(),
        *absent_seats(book.model),
        *missing_translations(survey),
    ]
    once = {(finding.place, finding.code): finding for finding in reversed(found)}
    return [finding for finding in reversed(once.values()) if survey.is_own(finding.place)]


def _warning(place: Place, code: str, message: str, fix: str, *related: tuple[Place, str]) -> Finding:
    return Finding(place, code, message, fix, "warning", related)


class _Review:
    def __init__(self, book: Rulebook, survey: Survey) -> None:
        self.model, self.survey, self.reach = book.model, survey, Reach(book.model)
        self._told: set[object] = set()  # what an earlier warning has already covered

    def entries(self) -> Iterator[Finding]:
        for entry in self.model.entries.values():
            is_unnamed = self.survey.is_own(entry.place) and not self.survey.mentions(entry.id)
            if is_unnamed and entry.things and self.reach.stays_in_the_box(entry):
                self._told.add(entry)
                message = f"`{entry.path}` never comes into the game: it starts in the box, and nothing takes it out"
                fix = f"name `{entry.id}` where the others of its kind are set up, such as in a table under `setup`"
                yield _warning(entry.place, "never-playable", message, fix)
            elif entry.things or not is_unnamed:
                yield from self._without_use(entry)
                for action in entry.actions:
                    yield from self._never_playable(action, f"`{entry.path}`")
            else:
                self._told.add(entry)
                message = f"`{entry.path}` has no copies, so it is never in the game"
                yield _warning(entry.node.key_place("copies"), "never-playable", message, "give it some `copies`")
        for window in self.model.windows.values():
            for action in window.actions:
                if not action.entry:
                    yield from self._never_playable(action, f"the action `{action.id}`")

    def _without_use(self, entry: Entry) -> Iterator[Finding]:
        """In a kind whose things are there to be played, one that cannot be."""
        kind = entry.kind
        if not kind or not kind.used_from or kind.used_from.active or entry.actions:
            return
        playable = [other for other in kind.entries if other.actions]
        has_abilities = any(key in entry.node.entries for key in ABILITY_KEYS)
        if 2 * len(playable) < len(kind.entries) or self.survey.mentions(entry.id):
            return
        if not (has_abilities and self.reach.can_be_active(entry)):
            self._told.add(entry)
            message = f"`{entry.path}` can never be played: it has no action"
            fix = f"say what it does under `during:`, such as `{playable[0].actions[0].window.id}: ...`"
            yield _warning(self._own_place(entry), "never-playable", message, fix)

    def _own_place(self, entry: Entry) -> Place:
        removals = (at for path, at in self.survey.document.removed.items() if path.startswith(f"{entry.path}.during"))
        return next(removals, entry.place)

    def _never_playable(self, action: Action, subject: str) -> Iterator[Finding]:
        window, entry, zone = action.window, action.entry, action.zone
        start = f"{subject} can never be played during `{window.id}`"
        if window not in self.reach.windows:
            self._told |= {window} if self.survey.is_own(action.place) else set()
            fix = f"open it in a rule or hook with `offer({window.id}, ...)`, or use another window"
            where = (window.place, "the window is declared here")
            yield _warning(action.place, "never-playable", f"{start}: nothing opens that window", fix, where)
        elif entry and entry.things and zone and len(action.sources) == 1 and not self.reach.can_lie_in(entry, zone):
            fix = f"give it an action that moves it to `{zone.id}`, or use it from another zone"
            self._told.add(entry)
            yield _warning(action.place, "never-playable", f"{start}: nothing ever moves it to `{zone.id}`", fix)
        for requirement in action.requirements:
            if fixed_value(requirement.condition) is False and (span := requirement.condition.span):
                cause = "forbids it always" if requirement.forbidder else "never holds"
                message = f"{start}: `{requirement.id}` {cause}"
                yield _warning(span.place, "never-playable", message, "make the condition depend on the game")
        for variable, candidates in action.parameters:
            if _is_empty(candidates) and candidates.span:
                message = f"{start}: there is never any `{variable.id}` to choose"
                yield _warning(candidates.span.place, "never-playable", message, "list what may be chosen")

    def hooks(self) -> Iterator[Finding]:
        guards = {term.data: term.parts[0] for term in self.reach.terms if term.op == "within"}
        replaced: dict[str, Site] = {}
        for site in self.model.sites:
            if site.sort != "hook" or not site.entry or site.entry in self._told:
                continue
            entry, (key, id_) = site.entry, site.path.split(".")[-2:]
            guard = guards.get(site.path)
            condition = guard.parts[0] if guard and guard.op == "if" else None
            holds = fixed_value(condition) if condition else True
            start = f"`{site.path}` can never run"
            if entry.kind and entry.things and not self.reach.can_be_active(entry):
                self._told.add(entry)
                yield _warning(site.place, "never-runs", *self._inactive(entry, start))
            elif self._is_idle(key, id_):
                procedure = (self.model.values if key == "modify" else self.model.rules)[id_]
                self._told |= {procedure} if self.survey.is_own(site.place) else set()
                fix = f"use `{id_}` in a script, or hook something else"
                where = (procedure.place, "it is declared here")
                yield _warning(site.place, "never-runs", f"{start}: the game never comes to `{id_}`", fix, where)
            elif holds is False and condition and condition.span:
                fix = "make the condition depend on the game, or remove the hook"
                yield _warning(condition.span.place, "never-runs", f"{start}: its `when` never holds", fix)
            elif not condition and entry.kind and entry.kind.on_board and (alike := _of_its_kind(site)):
                message = f"`{site.path}` applies to every {entry.kind.id}, once for each `{entry.id}` on the board"
                fix = f"add `when: {alike} == this`, or `when: yes` if that is meant"
                yield _warning(site.place, "applies-to-all", message, fix)
            elif key == "instead" and (first := replaced.get(id_)):
                fix = "only the first `instead` hook that applies runs: give that one a `when`, or this a lower `rank`"
                message = f"{start}: `{first.entry and first.entry.path}` always replaces `{id_}` first"
                yield _warning(site.place, "never-runs", message, fix, (first.place, "this one has no `when`"))
            elif key == "instead" and holds is True and not entry.kind:
                replaced[id_] = site

    def _inactive(self, entry: Entry, start: str) -> tuple[str, str]:
        assert entry.kind
        zones = " or ".join(f"`{zone.id}`" for zone in self.reach.active_zones(entry.kind))
        if not zones:
            fix = "put it under `hooks`, where it always applies, or give the zone `active: yes`"
            return f"{start}: abilities apply only in an active zone, and none holds {entry.kind.type.in_words}", fix
        fix = "give it an action that moves it there, or put the hook under `hooks`, where it always applies"
        return f"{start}: abilities apply only in {zones}, and nothing moves `{entry.id}` there", fix

    def _is_idle(self, key: str, id_: str) -> bool:
        if key == "modify":
            return not self.survey.mentions(id_)
        return self.model.rules[id_].routine not in self.reach.routines

    def unread_numbers(self) -> Iterator[Finding]:
        for section in ("settings", "setup"):
            for id_, node, place in fields.rows(self.model.root, section):
                if node not in self.model.settings_read:
                    fix = f"use `{section}.{id_}` in a rule, value or hook, or delete it"
                    fix = self._with_guess(fix, section, id_)
                    yield _warning(place, "unread-setting", f"nothing reads `{section}.{id_}`", fix)
        for entry in (*self.model.entries.values(), *self.model.hooks.values()):
            written = entries_of(self.model.root, *entry.path.split("."), "numbers")
            is_model = self.survey.mentions(entry.id)
            for id_, _, place in fields.rows(entry.node, "numbers"):
                within = "" if entry.likes and id_ not in written else f"{entry.path}."
                inherited = any(self.survey.mentions(id_, f"{path}.") for path in self._likes(entry))
                if not (is_model or inherited or entry in self._told or self.survey.mentions(id_, within)):
                    fix = f"write `{id_}` in its script in place of the number, or delete it"
                    read = [each for each in entry.numbers if each not in written]
                    if meant := nearest(id_, read):
                        fix = f"did you mean `{meant}`?"
                    elif read:
                        fix = f"the numbers that it has through `like` are: {', '.join(read)}"
                    yield _warning(place, "unread-setting", f"nothing reads `{entry.path}.numbers.{id_}`", fix)

    def _with_guess(self, fix: str, section: str, id_: str) -> str:
        """A variant that adds a misspelt id may mean to change the one that is there."""
        is_added = any(each.path == f"{section}.{id_}" for each in self.survey.document.changes)
        used = (each for each in entries_of(self.model.root, section) if each != id_ and self.survey.mentions(each))
        meant = nearest(id_, used) if is_added else None
        return f"did you mean `{section}.{meant}`, under `change`?\n{fix}" if meant else fix

    def _likes(self, entry: Entry) -> list[str]:
        known = self.model.entries | self.model.hooks
        return [path for id_ in entry.likes for path in (f"templates.{id_}", id_ in known and known[id_].path) if path]

    def unused_parts(self) -> Iterator[Finding]:
        model, mentions = self.model, self.survey.mentions
        for id_, rule in model.rules.items():
            if id_ != "game" and not mentions(id_) and rule not in self._told:
                fix = f"call `{id_}(...)` from a script; to add to an existing rule, write a hook under `hooks`"
                fix = self._with_guess(fix, "rules", id_)
                yield _warning(rule.place, "unused", f"the rule `{id_}` never runs: nothing calls it", fix)
        for id_, value in model.values.items():
            if not mentions(id_) and value not in self._told:
                fix = "use it in a script; to change an existing value, `modify` that one"
                fix = self._with_guess(fix, "values", id_)
                yield _warning(value.place, "unused", f"nothing uses the value `{id_}`", fix)
        for id_, window in model.windows.items():
            if not mentions(id_) and window not in self._told:
                fix = f"write `offer({id_}, ...)` in a rule or hook"
                yield _warning(window.place, "unused", f"nothing opens the window `{id_}`", fix)
        for id_, question in model.questions.items():
            if not mentions(id_):
                fix = f"name it in `choose(player, items, {id_})`"
                yield _warning(question.place, "unused", f"nothing asks the question `{id_}`", fix)
        for id_, attribute in model.state.items():
            if not mentions(id_):
                yield _warning(attribute.place, "unused", f"nothing uses `state.{id_}`", "use it, or delete it")
        is_checked = model.ending_check in self.reach.routines
        for id_, ending in model.endings.items():
            if ending.routine not in self.reach.routines:
                fix = "give it a `when`" if is_checked else "give it a `when` and call `check_endings()` in a rule"
                message = f"the game can never end with `{id_}`"
                yield _warning(ending.place, "unused", message, f"{fix}, or call `end({id_})`")

    def idle_rows(self) -> Iterator[Finding]:
        """Rows of a table that is only ever looked up by the number of players, for a number that is not offered."""
        by_count: dict[str, bool] = {}
        for term in self.reach.terms:
            if term.op in ("lookup", "keys") and term.parts[0].op == "constant" and (span := term.parts[0].span):
                key = term.parts[-1]
                counts = key.op == "builtin" and key.data.name == "count" and key.parts[0].op == "players"
                by_count[span.text] = by_count.get(span.text, True) and counts
        for path in filter(by_count.get, by_count):
            table = reduce(fields.section, path.split("."), self.model.root)
            for row, place in table.key_places.items():
                if int(row) not in self.model.player_counts:
                    message = f"`{path}.{row}` is never used: this game is not for {row} players"
                    fix = f"add {row} to `players` too; in a variant, write `players: [{row}]` under `add`"
                    yield _warning(place, "unread-setting", message, fix)


def _never_spent(model: Model) -> Iterator[Finding]:
    """In a kind whose things nearly all leave their zone when they are used, one that does not."""
    for kind in model.kinds.values():
        if not kind.used_from or kind.used_from.active:
            continue
        actions = [action for entry in kind.entries for action in entry.actions if action.zone is kind.used_from]
        staying = [action for action in actions if not leaves_its_place(action)]
        usual = Counter(like for entry in kind.entries if "cost" in entry.node.entries for like in entry.likes[:1])
        for action in staying if 4 * len(staying) <= len(actions) else ():
            assert action.entry
            message = f"`{action.entry.path}` stays in `{kind.used_from.id}` when played, so it is never used up"
            fixes = [f"add `like: {like}`" for like, _ in usual.most_common(1) if not action.entry.likes]
            fix = ", or ".join([*fixes, "move `this` somewhere in its script"])
            yield _warning(action.entry.actions[0].place, "never-spent", message, fix)


def _of_its_kind(site: Site) -> str | None:
    this, *others = site.variables
    return next((each.id for each in others if each.type == this.type), None)


def _is_empty(items: Term) -> bool:
    if items.op == "where":
        return fixed_value(items.parts[1]) is False or _is_empty(items.parts[0])
    return items.op == "constant" and not items.data

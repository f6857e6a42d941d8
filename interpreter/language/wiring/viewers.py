"""Checks the expressions that say who sees a private attribute or into a zone."""

from __future__ import annotations

from ...messages import Message, did_you_mean, joined, nearest
from ...source.yaml.nodes import Node, Scalar
from .. import fields, ops
from ..declarations.components import AUDIENCES
from ..model import Attribute
from ..ops import block, constant, for_each, let, read
from ..terms import Routine, Term, Variable
from ..typecheck import Checker, Scope
from ..typecheck.names import is_taken
from ..types import NOTHING, PLAYER, PLAYERS


def assemble_viewers(checker: Checker) -> None:
    model, steps = checker.model, []
    for attribute in model.private_attributes:
        assert attribute.privacy
        checker.problems.context = attribute.privacy.viewers.label
        attribute.privacy.viewers.body = _of_attribute(checker, attribute, attribute.privacy.node)
    for zone in (each for each in model.zones.values() if each.seen_by not in AUDIENCES):
        checker.problems.context = f"zones.{zone.id}"
        owner = [Variable("owner", PLAYER)] * zone.per_player
        seats = _viewers(checker.scope(owner), fields.section(model.root, "zones", zone.id).entries["seen_by"])
        step = ops.SetSight(NOTHING, (*map(read, owner), seats), zone)
        steps.append(for_each(owner[0], ops.Players(PLAYERS, ()), step) if owner else step)
    model.sights = Routine("zones", [], NOTHING, block(*steps)) if steps else None


def _of_attribute(checker: Checker, attribute: Attribute, node: Node) -> Term:
    """A player's `owner` is that player."""
    assert attribute.privacy
    if not attribute.kind:
        return _viewers(checker.scope(), node)
    (this,), owner = attribute.privacy.viewers.parameters, Variable("owner", PLAYER)
    whose = read(this) if this.type == PLAYER else ops.OwnerOf(PLAYER, (read(this),))
    if attribute.kind.on_board:
        whose = ops.GetAttribute(PLAYER, (read(this),), attribute.kind.attributes["owner"])
    return ops.Result(PLAYERS, (let(owner, whose), _viewers(checker.scope([this, owner]), node)))


def _viewers(scope: Scope, node: Node) -> Term:
    word = node.text.strip() if isinstance(node, Scalar) else ""
    if word == "nobody":
        return constant((), PLAYERS)
    if word == "owner" and word not in scope.variables:
        scope.checker.problems.error(node.place, "zone.state-has-no-owner")
        return constant((), PLAYERS)
    if word.isidentifier() and not is_taken(scope, word):
        example = "players where it != owner" if "owner" in scope.variables else "[p1, p2]"
        audiences = [each for each in AUDIENCES if each != "owner" or each in scope.variables]
        or_list = None if nearest(word, audiences) else Message("hint.or-list-of-players", example=example)
        fix = joined([did_you_mean(word, audiences), or_list], "; ")
        scope.checker.problems.error(node.place, "bad-choice.of-key", key="seen_by", text=word, fix=fix)
        return constant((), PLAYERS)
    return scope.expression(node, PLAYERS, Message("what.viewers"))

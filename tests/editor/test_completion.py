"""What is offered at the cursor, what hover says, and where definitions are."""

import re
from functools import cache
from pathlib import Path

import pytest
from desk import ACTION, CARDS, GAME, SCRIPT, VARIANT, lay_out, split_at_cursor
from ruleplay.editor.analysis import analyse, salvage
from ruleplay.editor.completion import Request, symbols_at
from ruleplay.editor.hover import hover_text, subject_at
from ruleplay.editor.yaml_holes import cursor_at
from ruleplay.source.files import shipped_files

NEXT = "\n          "  # line of a script
ADD = f"{VARIANT}add:\n  "
CARD = f"{ADD}cards.thief:\n    "
AFTER_DOT = re.compile(r"(?<=[a-z)]\.)(?!yaml)\w+(?=[ ,)}])")
OF_PLAYER, OF_CARD = {"gold", "hand"}, {"weight", "made_of", "shiny", "owner", "entry"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return lay_out(tmp_path_factory.mktemp("editor").resolve())


@cache
def analysis_of(file, text):
    reading = analyse(file, {file: text})
    return reading.analysis or salvage(file, {file: text}, reading.findings)


def request_at(folder, marked, last_read=None):
    """`last_read` is the text as the last check saw it, if that is behind."""
    text, row, column = split_at_cursor(marked)
    lines, file = text.split("\n"), folder / "mine.yaml"
    cursor = cursor_at(lines, row, column)
    return cursor and Request(file, cursor, text.startswith("extends"), analysis_of(file, last_read or text)), lines


@pytest.fixture(params=["checked", "just typed"])
def offered(request, folder):
    def offered(marked):
        earlier = VARIANT if marked.startswith("extends") else GAME
        found, _ = request_at(folder, marked, earlier if request.param == "just typed" else None)
        return {symbol.label for symbol in symbols_at(found)} if found else set()

    return offered


@pytest.mark.parametrize(
    ("marked", "names"),
    [
        (f"{SCRIPT}target.‸", OF_PLAYER),
        (f"{SCRIPT}gain(player, this.we‸", OF_CARD),
        (f"{SCRIPT}if first(target.hand).‸{NEXT}  gain(player, 1)", OF_CARD),
        (f"{SCRIPT}let best_card = top(deck){NEXT}this is ) broken{NEXT}best_card.‸", OF_CARD),
        (f"{SCRIPT}for p in players:{NEXT}  if p.gold:{NEXT}    nothing{NEXT}  elif p.‸", OF_PLAYER),
        (f"{SCRIPT}gain(player, sum(c.‸ for c in deck))", OF_CARD),
        (f"{SCRIPT}move(deck where it.‸", OF_CARD),
        (f"{SCRIPT}let found = none{NEXT}found = richest{NEXT}found.‸", OF_PLAYER),
        (f"{SCRIPT}no_such_rule(1,{NEXT}    (2 if player.‸", OF_PLAYER),
        (f"{SCRIPT}gain(player, settings.‸", {"goal", "prices"}),
        (f"{SCRIPT}gain(player, settings.prices.‸)", {"low", "high"}),
        (f"{SCRIPT}offer(‸", {"play"}),
        (f"{SCRIPT}end(o‸)", {"over"}),
        (f"{SCRIPT}perform(play.‸", {"nugget", "thief"}),
        (f"{SCRIPT}players.‸", set()),
        (f"{SCRIPT}let ‸ = 1", set()),
        (f"{SCRIPT}nothing  # target.‸", set()),
        (f"{ACTION}        says: Robs {{target.‸", OF_PLAYER),
        (f'{ACTION}        says: {{en: "{{if this.‸', OF_CARD),
        (f'{ACTION}        says: {{ko: "😀 {{target.g‸}} 털기", en: Robs}}', OF_PLAYER),
        (f"{ACTION}        says: Robs {{target}}.‸", set()),
        (f'{CARD}after: {{gain: {{when: "player.‸', OF_PLAYER),
        (f"{ADD}values.half:\n    takes: {{c: card}}\n    is: >-\n      2 *\n      c.‸", OF_CARD),
        (f"{ADD}cards.nugget.during.play.requires.poor: player.‸", OF_PLAYER),
        (f'{ADD}zones.deck.says: "{{‸', {"things", "owner", "source"}),
        (f'{ADD}questions.which: {{ask: Which, says: "{{‸}}"}}', {"player", "choice"}),
        (f"{VARIANT}examples:\n  one:\n    expect:\n    - p1.‸", OF_PLAYER),
        (f"{VARIANT}examples:\n  one:\n    given: {{p1: {{‸", OF_PLAYER),
        (f"{VARIANT}examples:\n  one:\n    given: {{p1: {{hand: [‸]}}}}", {"nugget"}),
        (f"{VARIANT}examples:\n  one:\n    play: [p1 nugget, ‸", {"p1", "p2", "p3"}),
        (GAME.replace("player.gold +=", "player.‸ +="), OF_PLAYER),
        (GAME.replace("{holds: card, pile", "{holds: ‸, pile"), {"card"}),
        (f"{CARD}like: ‸", {"spent", "nugget", "thief"}),
        (f"{CARD}made_of: ‸", {"tin", "lead"}),
        (f"{CARD}shiny: ‸", {"yes", "no"}),
        (f"{CARD}during:\n      ‸", {"play"}),
        (f"{CARD}modify: {{‸}}", {"richest"}),
        (f"{CARD}after:\n      g‸", {"game", "gain", "use", "enter", "leave"}),
        (f"{CARD}after:\n      leave ‸", {"deck", "hand"}),
        (f"{ACTION}        tone: ‸", {"filler", "friendly", "loud", "recap"}),
        (f"{ADD}cards.‸", {"nugget"}),
        (f"{ADD}cards.nugget.after.‸", {"game", "gain"}),
        (f"{VARIANT}change:\n  settings.‸\n  name: Ours", {"goal", "prices"}),
        (f"{VARIANT}change: {{cards.nugget.numbers.‸", {"worth_in_gold"}),
        (f"{VARIANT}remove: [settings.prices.‸", {"low", "high"}),
        (f"{VARIANT}remove:\n- words.metal.‸", {"tin", "lead"}),
        (f"{VARIANT}include: [parts/‸", {"parts/cards.yaml"}),
        (f"{VARIANT}# cards.‸", set()),
    ],
)
def test_exactly_these_are_offered(marked, names, offered):
    assert offered(marked) - {"thief"} == names - {"thief"}


@pytest.mark.parametrize(
    ("marked", "some", "not_these"),
    [
        (
            f"{SCRIPT}let loot = 1{NEXT}if yes:{NEXT}  let inner = 2{NEXT}‸{NEXT}let later = 3",
            {"loot", "target", "player", "this", "deck", "richest", "nugget", "gain", "move", "count", "if"},
            {"inner", "later", "hand", "amount", "owner", "me", "step", "worth_in_gold"},
        ),
        (f"{ACTION}        requires:\n          rich: ‸", {"target", "count"}, {"gain", "move"}),
        (f"{CARD}numbers: {{loot: 1}}\n    after:\n      gain: ‸", {"amount", "owner", "loot"}, {"target"}),
        (f"{CARD}name: Thief\n    ‸\n    copies: 2", {"during", "weight"}, {"name", "copies", "do"}),
        (f"{CARD}‸", {"name", "like"}, {"add"}),
        (f"{VARIANT}‸", {"add", "change"}, {"extends", "rules"}),
        (f"{GAME}‸", {"state", "hooks"}, {"rules", "add"}),
        ("[‸", {"rules"}, {"add"}),
        (f"{ADD}‸", {"cards", "hooks"}, {"include"}),
        (f"{VARIANT}change:\n  cards.nugget.‸", {"copies", "cost", "weight"}, {"gold"}),
        (f"{VARIANT}remove: [cards.nugget.‸]", {"copies"}, {"cost", "weight"}),
        ("extends: ‸", {"bang", "bang/dodge_city", "game.yaml"}, {"mine.yaml"}),
    ],
)
def test_some_are_offered_and_others_are_not(marked, some, not_these, offered):
    names = offered(marked)
    assert some <= names and not names & not_these


def test_mistakes_elsewhere_in_the_file_hide_no_attribute(offered, folder):
    broken = f"{ADD}kinds.player.has.luck: 0\n  zones.bag: {{holds: card}}\n  values.x: [\n  values.y: p1.‸"
    found, _ = request_at(folder, broken.replace("values.x: [", "values.x:"))
    assert {symbol.label for symbol in symbols_at(found)} == {*OF_PLAYER, "luck"}
    assert offered(broken) >= OF_PLAYER


@pytest.mark.parametrize("name", ["bang/high_noon", "lionheart/overwatch", "leduc"])
def test_each_attribute_that_a_shipped_file_uses_is_offered_there(name):
    file = shipped_files()[name]
    analysis, lines = analyse(file, {}).analysis, file.read_text(encoding="utf-8").split("\n")
    uses = [(row, it) for row, line in enumerate(lines) for it in AFTER_DOT.finditer(line)]
    asked = [(Request(file, cursor_at(lines, row, it.start()), "/" in name, analysis), it[0]) for row, it in uses]
    assert len(asked) > 10
    assert [word for request, word in asked if word not in {each.label for each in symbols_at(request)}] == []


@pytest.mark.parametrize(
    ("marked", "said", "file", "line"),
    [
        (f"{SCRIPT}target.go‸ld = 1", ["gold: number", "kinds.player.has.gold: 0"], "game.yaml", "player: {has: {gold"),
        (f"{SCRIPT}ga‸in(player, 1)", ["gain(player: player, amount: number)"], "game.yaml", "gain:"),
        (f"{SCRIPT}gain(player, settings.‸goal)", ["goal: number", "settings.goal: 10"], "game.yaml", "settings:"),
        (
            f"{SCRIPT}let x = nug‸get",
            ["card entry", "금덩이", "금 2개를", "copies: 6"],
            "cards.yaml",
            "nugget:",
        ),
        (f"{SCRIPT}let loot = top(deck){NEXT}move(lo‸ot, deck)", ["loot: card"], "mine.yaml", "let loot"),
        (f"{SCRIPT}gain(tar‸get, 1)", ["target: player"], "mine.yaml", "target: players"),
        (f"{SCRIPT}shuffle(target.ha‸nd)", ["list of card"], "game.yaml", "hand:"),
        (f"{SCRIPT}shuf‸fle(deck)", ["shuffle(zone: zone)", "섞"], None, None),
        (f"{CARD}after: {{gain: player.gold += amo‸unt}}", ["amount: number"], "game.yaml", "takes:"),
        (f"{CARD}after: {{ga‸in: nothing}}", ["amount: number"], "game.yaml", "gain:"),
        (f"{CARD}like: sp‸ent", ["cost: move(this, deck)"], "cards.yaml", "spent:"),
        (f"{VARIANT}change:\n  settings.go‸al: 12", ["goal: 12", "없을 때", "goal: 10"], "game.yaml", "settings:"),
        (f"{VARIANT}change:\n  cards.nug‸get.copies: 9", ["copies: 9", "copies: 6"], "cards.yaml", "nugget:"),
        (f"{VARIANT}change:\n  cards.nugget.co‸st: nothing", ["move(this, deck)"], "cards.yaml", "cost:"),
        (f"{VARIANT}remove: [cards.nug‸get]", ["copies: 6"], "cards.yaml", "nugget:"),
        (f"{VARIANT}na‸me: Ours", ["The variant's name."], None, None),
        ("extends: ga‸me.yaml", [], "game.yaml", "format: 1"),
    ],
)
def test_hover_and_definition(marked, said, file, line, folder):
    subject = subject_at(*request_at(folder, marked))
    assert [each for each in said if each not in hover_text(subject, "ko")] == []
    if file is None:
        assert subject.place is None
    else:
        text = {"game.yaml": GAME, "cards.yaml": CARDS, "mine.yaml": marked}[file]
        assert Path(subject.place.source.name).name == file
        assert text.split("\n")[subject.place.line - 1].strip().startswith(line)

"""What scripts mean. Each case is run straight through, and again with a decision after every statement."""

import re
import textwrap

import pytest
import ruleplay

BOOK = """
format: 1
name: Workbench
players: 3
board: {files: 4, ranks: 4}
state: {out: list of number, n: 0}
kinds:
  player: {has: {coins: 0}}
  token: {has: {size: 1}, starts_in: bag, copies: 2}
  charm: {}
  chip: {has: {pips: 0, colour: colour}, spelling: {pips: {1: 1, 2: 2, 3: 3}, colour: {R: red, B: blue}}}
  pawn: {on_board: yes, copies: 3}
tokens: {small: {}, big: {size: 5}}
charms:
  doubler: {modify: {price: {when: buyer == owner, to: value * 2, rank: 1}}, before: {pay: {do: note(1), rank: 1}}}
  adder: {modify: {price: value + 1}, before: {pay: note(2)}, after: {pay: note(amount)}}
  thief: {instead: {pay: {when: buyer == owner, do: note(7)}}}
  guard: {before: {pay: {when: amount > 5, do: stop}}}
  haggler: {before: {pay: amount -= 1}}
pawns: {pawn: {after: {pay: "note(position(owner, players))"}}}
chips: {chip: {copies: [all]}}
words: {colour: [red, blue], category: [odd, even], patch: [lawn], class: [upper]}
names: {red: ♥, blue: {en: Blue, ko: 파랑}}
windows:
  attempt: {may_pass: no, actions: {try: "choose(p3, [1])\\nreturn bump() > 1"}}
zones:
  bag: {holds: token, seen_by: everyone, pile: yes}
  purse: {holds: token, per: player, seen_by: owner}
  worn: {holds: charm, per: player, seen_by: everyone, active: yes}
values:
  price: {takes: {buyer: player}, is: 3}
  rich: players where it.coins > 0
  factorial: {takes: {of: number}, gives: number, is: 1 if of < 2 else of * factorial(of - 1)}
  below: {takes: {limit: number}, is: "range(1, 9) where it < limit + n"}
rules:
  note: {takes: {what: number}, do: "out += [what]"}
  bump: {gives: number, do: "n += 1\\nreturn n"}
  ask: {gives: number, do: "return choose(p1, [10])"}
  pay:
    takes: {buyer: player, amount: number}
    do: |
      amount += 100
      return note(amount)
  game: |
SCRIPT
    end(over)
endings: {over: {}}
"""

CASES = {
    "arithmetic rounds down": ("out = [7 / 2, -7 / 2, 7 - 7 / 3 * 3, 2 + 3 * 4, -(1 - 3)]", [3, -4, 1, 14, 2]),
    "a remainder goes with that": ("out = [7 % 3, -7 % 3, 7 % -3, 2 + 7 % 4 * 2]", [1, 2, -2, 8]),
    "sorting keeps equals in order": (
        "out = sorted([3, -1, 2, 3]) + sorted([21, 12, 11, 22], it / 10) + sorted(out)",
        [-1, 2, 3, 3, 12, 11, 21, 22],
    ),
    "the best is the first of the highest": ("out = [best([12, 25, 21], it / 10), best([4, 2], -it)]", [25, 2]),
    "break leaves the innermost loop": (
        "for x in [1, 2]:\n  while yes:\n    repeat 1:\n      break\n    note(x)\n    if bump() > 1:\n      break",
        [1, 1, 2],
    ),
    "break leaves a list of lists at once": (
        "let last_ = 0\nfor x in (y for z in [1, 2] for y in range(z, 5)):\n  if x > 3:\n    break\n"
        "  last_ += x\nnote(last_)",
        [6],
    ),
    "operands go left to right": ("out = [n, bump(), n, n + bump(), n + ask()]", [0, 1, 1, 3, 12]),
    "and and or stop early": ("if no and bump() > 0:\n  note(9)\nif yes or bump() > 0:\n  note(n)", [0]),
    "a conditional runs one arm": ("note(bump() if n > 0 else ask())\nnote(n)", [10, 0]),
    "a set of words has either plural, unless that is taken": (
        "let classes = [1, 2, 3]\nout = [count(categorys), count(categories), count(patches), count(classes)]",
        [2, 2, 1, 3],
    ),
    "a list is built anew with one item changed": (
        "out = [4, 5, 6]\nlet new = 9\nout = [new if k == 2 else out[k] for k in range(1, count(out))]",
        [4, 9, 6],
    ),
    "let keeps its value": ("let a = 1\nlet b = a\na += 1\nlet c = n\nn = 5\nout = [a, b, c]", [2, 1, 0]),
    "a loop goes over the list as it was": ("for t in bag:\n  move(t, p1.purse)\n  note(t.size)", [1, 1, 5, 5]),
    "a kept zone does not follow the zone": (
        "let old = bag\nmove(bag, p1.purse)\nout = [count(old), count(bag)]",
        [4, 0],
    ),
    "loops within loops": (
        "for a in [1, 2]:\n  for b in [1, 2, 3]:\n    if b < 3:\n      note(a * 10 + b)\n  note(a)",
        [11, 12, 1, 21, 22, 2],
    ),
    "any looks through two lists": ("note(1 if any(x * y == 5 for x in [1, 2] for y in [1, 5]) else 0)", [1]),
    "while and repeat": ("while n < 2:\n  n += 1\n  repeat n:\n    note(n)\nrepeat -1:\n  note(0)", [1, 2, 2]),
    "a name may start as none": (
        "let best = none\nlet seen = []\nfor t in bag:\n  if not best or t.size > best.size:\n    best = t\n"
        "  note(count(seen where it.size > 1))\n  seen += [t]\nnote(best.size)",
        [0, 0, 0, 1, 5],
    ),
    "an action may count as a pass": ("repeat 2:\n  note(1 if offer(attempt, p1) else 0)", [0, 1]),
    "a set of words, and a whole deck": (
        "out = [count(colours), count(chips), count(chips where it.colour == red), 1 if chip_1R in box else 0]",
        [2, 6, 3, 1],
    ),
    "a list made from a choice": ("note(count(clockwise(choose(p1, players)) where it != p3))", [2]),
    "a kept list made from a choice": (
        "let some = clockwise(choose(p1, players)) where it != p3\nnote(count(some))",
        [2],
    ),
    "+= works out whose once": (
        "p2.coins = 20\nplayers[bump()].coins += 1\nout = [n, p1.coins, p2.coins]",
        [1, 1, 20],
    ),
    "pieces go in seat order": (
        "for owner in [p3, p1]:\n  let piece = spare(pawn)\n  piece.owner = owner\n"
        "  move(piece, first(cells where not occupant(it)))\npay(p1, 0)",
        [100, 1, 3],
    ),
    "elif": (
        "for a in [1, 2, 3]:\n  if a == 1:\n    note(4)\n  elif a == 2:\n    note(5)\n  else:\n    note(6)",
        [4, 5, 6],
    ),
    "values follow the state": (
        "note(count(rich))\np2.coins = 1\nnote(count(rich))\np2.coins = 0\nnote(count(rich))",
        [0, 1, 0],
    ),
    "a value can use itself": ("note(factorial(5))", [120]),
    "a value can be nested in its own loop": ("out = [a * 10 + b for a in below(4) for b in below(a)]", [21, 31, 32]),
    "a loop may change what its list was made from": (
        "let limit = 4\nlet total = 0\nfor a in below(limit):\n  limit = 0\n  total += a\nnote(total)",
        [6],
    ),
    "lists": (
        "out = take([1, 2, 3], 2) + [position(5, [4, 5]), first([8, 9]), last([8, 9]), min(4, 2, 3), abs(-2)]",
        [1, 2, 2, 8, 9, 2, 2],
    ),
    "a thing equals its entry": (
        "out = [count(bag where it == big), 1 if small in bag else 0, big.size, top(bag).entry.size]",
        [2, 1, 5, 5],
    ),
    "seats": ("out = [position(p1, clockwise(p2)), steps_between(p1, p3, players)]", [3, 1]),
    "the board": (
        "move(spare(pawn), a4)\n"
        "out = [count(open_cells(a1, north, 9)), count(cells_ahead(a1, east, 2, 1)), gap(a1, c2), count(lines(4))]\n"
        "out += [step(b2, opposite(west), 2).file, count(occupants(cells)), 0 if occupant(step(a1, south)) else 1]",
        [2, 4, 3, 10, 4, 1, 1],
    ),
    "modifiers go by rank, and only while active": (
        "move(doubler, p1.worn)\nmove(adder, p1.worn)\nout = [price(p1), price(p2)]\nmove(adder, box)\nnote(price(p1))",
        [8, 4, 6],
    ),
    "hooks go by rank, and after hooks see the parameters as the script got them": (
        "move(doubler, p1.worn)\nmove(adder, p2.worn)\nmove(haggler, p2.worn)\npay(p1, 5)",
        [2, 1, 104, 4],
    ),
    "instead replaces the script only": (
        "move(thief, p1.worn)\nmove(adder, p1.worn)\npay(p1, 5)\npay(p2, 6)",
        [2, 7, 5, 2, 106, 6],
    ),
    "stop skips the rest": ("move(guard, p1.worn)\nmove(adder, p1.worn)\npay(p1, 6)", [2]),
    "act_as lends abilities": (
        "move(guard, p2.worn)\nact_as(guard, doubler)\nnote(price(p2))\nact_as(guard, none)\nnote(price(p2))",
        [6, 3],
    ),
}


def with_decisions(script):
    return re.sub(r"(?m)^( *)(.*[^:\n])$", r"\1choose(p2, [yes])\n\1\2", script)


@pytest.mark.parametrize("interrupt", [str, with_decisions])
@pytest.mark.parametrize("case", CASES)
def test_a_script_gives(case, interrupt, tmp_path):
    script, expected = CASES[case]
    (tmp_path / "book.yaml").write_text(
        BOOK.replace("SCRIPT", textwrap.indent(interrupt(script), "    ")), encoding="utf-8"
    )
    game = ruleplay.load(tmp_path / "book.yaml").start(seed=0)
    while game.decision:
        game.copy().choose(game.decision.options[0])  # What a copy does must not show.
        game.choose(game.decision.options[0])
    assert game.evaluate("out") == expected


def test_a_copy_may_be_spelt_by_the_names_of_its_words(tmp_path):
    def things(copies):
        book = BOOK.replace("SCRIPT", "    nothing").replace("copies: [all]", f"copies: [{copies}]")
        (tmp_path / "book.yaml").write_text(book, encoding="utf-8")
        model = ruleplay.load(tmp_path / "book.yaml").model
        return [(each.id, each.marks) for each in model.things.values()], model.kinds["chip"].attributes["colour"].start

    assert things("1♥, 1♥\ufe0f, 2blue, 3파랑") == things("1R, 1R, 2B, 3B")


def test_a_line_with_an_audience_tells_seats_apart(tmp_path):
    whisper = "  whisper: {says: Psst, heard_by: p1}\n  note:"
    (tmp_path / "book.yaml").write_text(BOOK.replace("SCRIPT", "    whisper()").replace("  note:", whisper), "utf-8")
    rules = ruleplay.load(tmp_path / "book.yaml").model.rules
    assert [id_ for id_, rule in rules.items() if rule.has_audience] == ["whisper"]


def test_nothing_that_an_author_wrote_is_in_the_compiled_code():
    book = ruleplay.load("bang/dodge_city")
    book.start()
    source = "\n".join(each.source for each in book.machine.compiler.listing.functions.values())
    assert "def f0" in source
    assert not re.search(r"""["']|sheriff|victim|life""", source)

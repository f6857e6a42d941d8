"""Any script must run, or give a placed finding. See docs/testing.md for how to run this."""

from dataclasses import replace

from harness import ARENA, fuzz, play_a_little
from ruleplay import RulebookError
from ruleplay.language.builtins import BUILTINS
from ruleplay.messages import Place, Source
from ruleplay.runtime import from_document
from ruleplay.source import Scalar, read

SCRIPTS = [
    "let n = 0\nwhile n < 3 and offer(play, player):\n  n += 1\n  if n == 2:\n    return no\n",
    "for card in player.hand where it.suit == hearts:\n  move(card, deck)\nrepeat 2:\n  hurt(p2, reach(player))\n",
    "if not deck:\n  return\nelif top(deck) in [beer, barrel]:\n  marked = top(deck)\nelse:\n  seen = seen + deck\n",
    "let unit = choose(player, pieces + [none], which, 2)\nif unit:\n  move(unit, step(unit.cell, north))\n",
    "for entry in setup.deal[count(players)]:\n  turns += setup.deal[2][entry] * -settings.bonus / 2\n",
    "for way in directions:\n  first(pieces).facing = choose(p1, [way, opposite(way)])\n",
    "sum(c.rank for p in players for c in p.hand if c.owner != player) / settings.sizes[2]",
    "[cell for line in lines(2) for cell in line where occupant(it)] if settings.open or no else cells",
    "player.character.entry not in roles or first(cards).entry.rank >= sum(roll(d3, 2))",
]
WORDS = [
    "\n",
    "\n  ",
    ":\n  ",
    "none",
    "yes",
    "me",
    "box",
    "board",
    "0",
    "1000000000",
    "[]",
    " where ",
    "trial",
    "guess",
]


def _with(node, keys, value):
    inner = _with(node.entries[keys[0]], keys[1:], value) if keys[1:] else value
    return node.with_entry(keys[0], inner, node.key_place(keys[0]))


def main():
    arena = read(ARENA)

    def test(data):
        text = data.decode(errors="replace")
        script = Scalar(text, Place(Source("fuzzed", text), 1, 1))
        for keys in [("rules", "trial", "do")] + [("values", "guess", "is")] * ("\n" not in text):
            try:
                play_a_little(from_document(replace(arena, root=_with(arena.root, keys, script))))
            except RulebookError as error:
                assert str(error)

    examples = [each.example for each in BUILTINS.values()]
    fuzz(test, [*SCRIPTS, *examples, *(f"let x = {each}\n" for each in examples)], WORDS)


if __name__ == "__main__":
    main()

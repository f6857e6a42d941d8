"""A small game to edit, and texts in which `‸` is the cursor."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
RULEPLAY = [sys.executable, str(ROOT / "cli.py")]
GAME = """\
format: 1
name: Mine
players: [2, 3]
include: [parts/cards.yaml]
settings: {goal: 10, prices: {low: 1, high: 5}}
words: {metal: [tin, lead]}
kinds:
  player: {has: {gold: 0}}
  card: {starts_in: deck, used_from: hand, has: {weight: 1, made_of: metal, shiny: no}}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
windows:
  play: {ask: "Play what?"}
values:
  richest: best(players, it.gold)
rules:
  game: |
    for player in players:
      move(top(deck), player.hand)
      offer(play, player)
    end(over, richest)
  gain:
    takes: {player: player, amount: number}
    do: player.gold += min(amount, settings.goal, settings.prices.high)
endings:
  over: {name: Over}
"""
CARDS = """\
templates:
  spent:
    cost: move(this, deck)
cards:
  nugget:
    like: spent
    name: {en: Nugget, ko: 금덩이}
    text: {en: "Gain {worth_in_gold} gold.", ko: "금 {worth_in_gold}개를 얻습니다."}
    numbers: {worth_in_gold: 2}
    copies: 6
    during:
      play: gain(player, worth_in_gold)
"""
VARIANT = "extends: game.yaml\n"
ACTION = f"{VARIANT}add:\n  cards.thief:\n    like: spent\n    during:\n      play:\n        target: players\n"
SCRIPT = f"{ACTION}        do: |\n          "


def lay_out(folder):
    (folder / "parts").mkdir(parents=True)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    (folder / "parts/cards.yaml").write_text(CARDS, encoding="utf-8")
    return folder


def split_at_cursor(marked):
    """The text, and the cursor's line and character."""
    before = marked.partition("‸")[0]
    return marked.replace("‸", ""), before.count("\n"), len(before.rpartition("\n")[2])

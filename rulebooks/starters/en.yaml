format: 1
name: Gold rush
text: Play cards to gather gold. The richest player wins.
players: [2, 3, 4]
settings: {goal: 20, hand_size: 3}
dice: {die: [1, 2, 3, 4, 5, 6]}

kinds:  # The sorts of things, and the numbers that each keeps.
  player: {has: {gold: 0}}
  card: {name: a card, starts_in: deck, used_from: hand}

zones:  # Where things lie, and who sees them there.
  deck: {name: Deck, holds: card, pile: yes, seen_by: nobody}
  hand: {name: Hand, holds: card, per: player, seen_by: owner}
  discards: {name: Discards, holds: card, pile: yes, seen_by: everyone}

cards:  # To make a new card, copy one of these and give it another id.
  nugget:
    name: Nugget
    text: Roll the die, and gain that much gold.
    copies: 24
    cost: move(this, discards)
    during:
      play: gain(player, sum(roll(die, 1)))
  thief:
    name: Thief
    text: Take 2 gold from another player.
    copies: 12
    cost: move(this, discards)
    during:
      play:
        target: players where it != player and it.gold >= 2
        do: steal(player, target)

windows:  # A moment at which a player may act. Cards join it under `during`.
  play: {ask: "Play which card?", pass: Play nothing}

rules:
  game:  # Play starts here. A rule's `text` goes into `ruleplay manual`.
    name: Dealing and turns
    text: Deal {settings.hand_size} cards each. In turn, draw a card and play one. Everyone gets the same number of turns.
    do: |
      shuffle(deck)
      for player in players:
        move(take(deck, settings.hand_size), player.hand)
      while yes:
        for player in players:
          move(take(deck, 1), player.hand)
          offer(play, player)
        check_endings()
  gain:
    takes: {player: player, amount: number}
    says: "{player} gains {amount} gold."
    do: player.gold += amount
  steal:
    takes: {player: player, victim: player}
    says: "{player} takes 2 gold from {victim}."
    do: |
      victim.gold -= 2
      player.gold += 2

endings:
  richest:
    name: The richest wins
    text: After a round in which someone has {settings.goal} gold, or the deck runs out.
    when: not deck or any(p.gold >= settings.goal for p in players)
    score: player.gold

advice:  # How much bots like each move. Playing nothing rates 0.
  rate:
    play:
      nugget: 10
      thief: 5 if target.gold > player.gold else 1

invariants:  # What must always hold. `ruleplay test` plays many games to check it.
  nobody_is_in_debt: all(p.gold >= 0 for p in players)

examples:  # Short cases, which `ruleplay test` also checks.
  a_thief_takes_gold:
    given: {p1: {hand: [thief]}, p2: {gold: 3}}
    start: offer(play, p1)
    play: [p1 thief p2]
    expect: p1.gold == 2 and p2.gold == 1

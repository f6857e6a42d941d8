format: 1
name: Crazy Eights
text: Match the suit or the rank. Eights are wild. Be first to empty your hand.
players: [2, 3, 4]
names: {clubs: ♣, diamonds: ♦, hearts: ♥, spades: ♠}
settings: {hand_size: 5}
words:
  suit: [clubs, diamonds, hearts, spades]
state: {wanted: suit, passes: 0}
kinds:
  card:
    name: a card
    has: {rank: number, suit: suit}
    starts_in: stock
    spelling:
      rank: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13}
      suit: {C: clubs, D: diamonds, H: hearts, S: spades}
cards:
  card:
    name: ""
    copies: [all]
zones:
  stock: {holds: card, pile: yes, seen_by: nobody}
  discard: {holds: card, pile: yes, seen_by: everyone}
  hand: {holds: card, per: player, seen_by: owner}
values:
  fits:
    takes: {card: card}
    is: card.rank == 8 or card.suit == wanted or card.rank == top(discard).rank
rules:
  game: |
    deal()
    while yes:
      for player in players:
        offer(turn, player)
        check_endings()
  deal:
    text: Deal {settings.hand_size} cards each, and turn one up.
    do: |
      shuffle(stock)
      repeat settings.hand_size:
        for player in players:
          move(top(stock), player.hand)
      move(top(stock), discard)
      wanted = top(discard).suit
windows:
  turn:
    ask: Play on {top(discard)} ({wanted}).
    may_pass: no
    actions:
      play:
        text: Play a card that matches in suit or rank, or an eight and name a suit.
        choose:
          card: player.hand
        requires:
          must_match: {that: fits(card), otherwise: it matches neither suit nor rank}
        do: |
          move(card, discard)
          passes = 0
          wanted = card.suit
          if card.rank == 8 and player.hand:
            wanted = choose(player, suits, which_suit)
      draw:
        text: Draw one card, which ends your turn.
        requires:
          stock_left: {that: count(stock) > 0, otherwise: the stock is empty}
        do: move(top(stock), player.hand)
      knock:
        text: Pass if the stock is empty and you cannot play.
        requires:
          stuck: {that: "not stock and not any(fits(c) for c in player.hand)", otherwise: you can still draw or play}
        do: passes += 1
questions:
  which_suit: Name a suit.
endings:
  out:
    text: The first player with no cards wins.
    when: any(not p.hand for p in players)
    winners: players where not it.hand
  blocked:
    text: If nobody can play, the fewest cards win.
    when: passes >= count(players)
    score: -count(player.hand)
invariants:
  all_cards: count(stock) + count(discard) + sum(count(p.hand) for p in players) == 52
  wanted_is_top: top(discard).rank == 8 or wanted == top(discard).suit
example_defaults:
  start: offer(turn, p1)
examples:
  must_match:
    given: {wanted: hearts, discard: [card_5H], p1: {hand: [card_5S, card_9C]}}
    refused: {p1 play card_9C: must_match}
  eights_are_wild:
    given: {wanted: hearts, discard: [card_5H], p1: {hand: [card_8S, card_9C]}}
    play: [p1 play card_8S, p1 clubs]
    expect: wanted == clubs
  last_card_wins:
    given: {wanted: hearts, discard: [card_5H], p1: {hand: [card_5S]}, p2: {hand: [card_9C]}}
    start: |
      offer(turn, p1)
      check_endings()
    play: [p1 play card_5S]
    winners: [p1]

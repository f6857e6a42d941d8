# Every way to handle a secret that the shipped games do not use.
format: 1
name: Parlour
players: [2, 3]
state: {held: card, lucky: coin, turns: 0}
kinds:
  card: {has: {rank: number}, starts_in: deck, used_from: hand, spelling: {rank: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}}}
  coin: {starts_in: purse}
zones:
  purse: {holds: coin, seen_by: nobody}
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
  sleeve: {holds: card, per: player, single: yes, seen_by: owner}
  stack: {holds: card, per: player, pile: yes, seen_by: owner}
  bag: {holds: card, seen_by: nobody}
  shown: {holds: card, pile: yes, seen_by: everyone}
cards:
  red: {copies: [1, 2, 3, 4, 5, 6], during: {act: "move(this, deck)"}}
  blue: {copies: [1, 2, 3, 4, 5, 6], during: {act: "move(this, shown)"}}
coins:
  penny: {copies: 4}
values:
  next: {takes: {player: player}, is: "clockwise(player)[2]"}
rules:
  game: |
    lucky = pick(purse)
    while turns < 12:
      turns += 1
      for player in players:
        offer(act, player)
    end(over)
windows:
  act:
    may_pass: no
    actions:
      draw: move(top(deck), player.hand)
      cut: move(pick(deck), player.hand)
      mix: shuffle(deck)
      peek: reveal(top(deck), player)
      search: {requires: {any: deck}, do: "move(choose(player, deck), player.hand)"}
      bury: {requires: {any: player.hand}, do: "move(choose(player, player.hand), deck)"}
      pile_up: {requires: {any: player.hand}, do: "move(choose(player, player.hand), player.stack)"}
      unpile: {requires: {any: player.stack}, do: "move(choose(player, player.stack), next(player).hand)"}
      give_up: move(player.hand, deck)
      drop: move(pick(player.hand), bag)
      dip: move(pick(bag), next(player).hand)
      flash: reveal(pick(player.hand), next(player))
      hold: |
        held = pick(player.hand)
        if choose(next(player), [yes, no]):
          move(held, shown)
        held = none
      point:
        requires: {any: player.hand}
        do: |
          let card = choose(player, player.hand)
          if choose(next(player), [yes, no]):
            move(card, shown)
      recycle: move(shown, deck)
      palm:
        requires: {any: player.hand and not player.sleeve}
        do: |
          let card = choose(player, player.hand)
          move(card, player.sleeve)
          if choose(next(player), [yes, no]):
            reveal(card, next(player))
          if choose(next(player), [yes, no]):
            move(card, shown)
          else:
            move(card, deck)
endings:
  over: {}

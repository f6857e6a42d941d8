format: 1
name: Market
players: [2, 3]
settings: {pay: 1}
kinds:
  player: {has: {coins: 0}}
  card: {name: a card, has: {bonus: 0}, starts_in: deck, used_from: hand}
  badge: {copies: 9}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
  worn: {holds: badge, per: player, seen_by: everyone}
  stall: {holds: card, per: player, seen_by: everyone, active: yes}
templates:
  ware:
    numbers: {price: 1}
    during:
      turn: |
        move(this, player.stall)
        player.coins += 1
    rules:
      tip: {takes: {player: player}, do: player.coins += 2}
cards:
  apple: {like: ware, name: Apple, text: Sell it., copies: 3}
  pear: {like: ware, name: Pear, text: Sell it., copies: 2, bonus: 1}
  plum: {like: ware, name: Plum, text: Sell it for a tip., during: {turn: tip(player)}}
  quince: {like: pear, name: Quince, bonus: 0, during: {turn: player.coins += price}}
badges:
  trader: {name: Trader}
rules:
  game: |
    set_up()
    while yes:
      for player in players:
        offer(turn, player)
      close()
  set_up: |
    for player in players:
      move(spare(trader), player.worn)
      move(top(deck), player.hand)
  close:
    name: Closing
    text: The market shuts.
    do: vote()
  vote: |
    together for player in players:
      if choose(player, player.hand + [none], which_to_bin):
        nothing
    end(shut)
windows:
  turn: {ask: Sell?}
questions:
  which_to_bin:
    ask: "{player} may bin {settings.pay} of {count(player.hand)}, {if player == p1}first{else}later{end}. Which?"
    none: Keep all
endings:
  shut: {text: Nobody wins.}

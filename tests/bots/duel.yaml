format: 1
name: A duel with cards that have no advice
players: 2
kinds:
  player: {has: {life: 12}}
  card: {starts_in: deck, used_from: hand}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
  table: {holds: card, per: player, seen_by: everyone, active: yes}
  used: {holds: card, seen_by: everyone}
templates:
  instant: {cost: "move(this, used)"}
  lasting:
    during:
      play: {target: players, do: "move(this, target.table)"}
cards:
  jab:
    like: instant
    copies: 14
    during: {play: "hurt(foe(player), 1)"}
  salve:
    like: instant
    copies: 2
    during:
      play: {target: players, do: "hurt(target, -2)"}
  bomb:
    like: instant
    copies: 2
    during: {play: "hurt(choose(player, players, whom_to_bomb), 2)"}
  curse:
    like: lasting
    before:
      turn: {when: player == owner, do: "hurt(owner, 1)"}
  charm:
    like: lasting
    before:
      turn: {when: player == owner, do: "hurt(owner, -1)"}
values:
  foe:
    takes: {player: player}
    is: last(clockwise(player))
rules:
  game: |
    shuffle(deck)
    while deck:
      turn(p1)
      turn(p2)
    end(over, best(players, it.life))
  turn:
    takes: {player: player}
    do: |
      move(top(deck), player.hand)
      while offer(play, player):
        nothing
  hurt:
    takes: {player: player, amount: number}
    do: player.life -= amount
windows:
  play: {ask: "Play a card?"}
questions:
  whom_to_bomb: Whom?
endings:
  over: {name: Over}
advice:
  rate:
    play: {jab: 5, otherwise: 9 if target != me else -1}
  standing: 50 + (player.life - foe(player).life) / 4

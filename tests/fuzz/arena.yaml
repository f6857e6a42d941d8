# A small game with one of everything, for fuzzed scripts to name. They replace `trial` and `guess`.
format: 1
name: {en: Arena, ko: 경기장}
players: 2
board: {files: 5, ranks: 4, diagonals: yes}
settings: {bonus: 1, open: yes, sizes: [1, 2, 3]}
setup:
  deal: {2: {beer: 1}, 3: {beer: 2}}
words: {suit: [hearts, spades]}
dice: {battle: [axe, panic], d3: [1, 2, 3]}
state: {active: player, turns: 0, marked: card, seen: list of card}
kinds:
  player: {has: {life: 3, alive: yes}}
  role: {starts_in: deck_of_roles}
  card: {has: {rank: 1, suit: hearts}, starts_in: deck, used_from: hand, copies: 3}
  unit: {on_board: yes, copies: 2, has: {facing: direction}}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  deck_of_roles: {holds: role, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
  table: {holds: card, per: player, seen_by: everyone, active: yes}
  character: {holds: role, per: player, single: yes, seen_by: owner, active: yes}
roles:
  sheriff: {modify: {reach: value + 1}}
  outlaw: {}
cards:
  beer: {during: {play: player.life += 1}}
  barrel:
    during: {play: "move(this, player.table)"}
    before: {hurt: {when: victim == owner, do: stop}}
units:
  knight: {}
values:
  reach: {takes: {player: player}, is: player.life}
  guess: {takes: {player: player}, is: "1"}
rules:
  game: |
    shuffle(deck)
    move(spare(knight), e2)
    for player in players:
      move(top(deck), player.hand)
      move(top(deck_of_roles), player.character)
    for player in players:
      trial(player)
      let guessed = guess(player)
    end(law, p1)
  hurt: {takes: {victim: player, amount: number}, do: victim.life -= amount}
  trial: {takes: {player: player}, do: nothing}
windows:
  play: {}
questions:
  which: {takes: {amount: number}, ask: "Which, for {amount}?"}
endings:
  law: {when: turns > 3}
invariants:
  life_is_capped: all(p.life < 100 for p in players)

# Players pick a hat each in turn, and are then dealt a card each, but never the joker. Only p1 gets a cup.
format: 1
name: Draft
players: 3
state: {loser: player}
kinds:
  hat: {starts_in: rack, used_from: hat}
  card: {starts_in: deck, used_from: hand}
  cup: {starts_in: shelf}
  cloud: {}
hats: {cap: {}, crown: {}, fez: {}, hood: {}, veil: {}, wig: {}}
cards:
  ace: {name: {en: Ace, ko: 에이스}}
  blank: {copies: 8}
  joker: {}
cups: {gold: {}}
clouds: {rain: {}}
zones:
  hat: {holds: hat, per: player, single: yes, seen_by: everyone, active: yes}
  hand: {holds: card, per: player, seen_by: everyone}
  prizes: {holds: cup, per: player, seen_by: everyone}
  rack: {holds: hat, seen_by: everyone}
  deck: {holds: card, seen_by: everyone}
  shelf: {holds: cup, seen_by: everyone}
windows:
  turn:
    actions:
      rest: {do: nothing}
rules:
  game: |
    for player in players:
      move(choose(player, rack, which_hat), player.hat)
    for player in players:
      move(pick(deck where it != joker), player.hand)
    for player in players:
      offer(turn, player)
    move(shelf, p1.prizes)
    end(over)
questions:
  which_hat: Which hat?
endings:
  over: {winners: players where it != loser}

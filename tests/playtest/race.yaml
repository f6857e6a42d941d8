format: 1
name: Race
players: [2, 3]
settings: {goal: 12}
state: {stuck: no}
kinds:
  player: {has: {at: 0}}
  card: {starts_in: deck, used_from: hand, copies: 4}
zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
cards:
  walk: {during: {go: "advance(player, 1)"}, cost: "move(this, deck)"}
  run: {like: walk, name: {en: Run, ko: 달리기}, during: {go: "advance(player, 2)"}}
rules:
  game: |
    while yes:
      for player in players:
        shuffle(deck)
        repeat 2 - count(player.hand):
          move(top(deck), player.hand)
        offer(go, player)
        check_endings()
  advance:
    takes: {player: player, steps: number}
    do: player.at += steps
windows:
  go: {ask: Your move?}
endings:
  home:
    when: not stuck and any(p.at >= settings.goal for p in players)
    winners: players where it.at >= settings.goal
invariants:
  nobody_goes_back: all(p.at >= 0 for p in players)
examples:
  running_is_two_steps:
    given: {p1: {hand: [run]}}
    play: [p1 run]
    expect: p1.at == 2

format: 1
name: Oddity
text: Eight players, a board wider than any screen, numbers and yes or no as choices, and no display hints.
players: 8
board: {files: 30, ranks: 30}
kinds:
  player: {has: {points: 0}}
  flag_pole: {on_board: yes, copies: 8}
  secret: {starts_in: bag}
flag_poles:
  pole: {symbol: P}
secrets:
  gold: {}
  lead: {}
zones:
  bag: {holds: secret, pile: yes, seen_by: nobody}
rules:
  game: |
    shuffle(bag)
    for player in players:
      player.points = choose(player, range(0, 40), how_many)
      score_for(player)
      if choose(player, [yes, no], guess):
        verdict(top(bag) == gold)
      let pole_here = spare(pole)
      pole_here.owner = player
      move(pole_here, choose(player, cells where not occupant(it), which_cell))
    end(counted)
  score_for:
    takes: {player: player}
  verdict:
    takes: {right: flag}
    says: "Gold on top: {right}."
questions:
  how_many: How many points?
  guess: Ask about the bag?
  which_cell: Plant it where?
endings:
  counted: {score: player.points}

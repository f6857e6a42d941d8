# Two teams of two and one roll of a die, so every true rate is known. Hats do nothing.
format: 1
name: Toss
players: 4
settings: {edge: 3, idle: 1}
state: {thrown: 0}
dice:
  die: [1, 2, 3, 4, 5, 6]
kinds:
  team: {copies: 2, starts_in: bag}
  hat: {starts_in: rack, has: {size: 1}}
  spoon: {has: {size: 1}}
teams:
  red: {name: {en: Red, ko: 빨강}}
  blue: {name: {en: Blue, ko: 파랑}}
hats: {hat_a: &hat {size: 1}, hat_b: *hat, hat_c: *hat, hat_d: *hat, hat_e: *hat, hat_f: *hat, hat_g: *hat, hat_h: *hat,
  hat_i: *hat, hat_j: *hat, hat_k: *hat, hat_l: *hat, hat_m: *hat, hat_n: *hat, hat_o: *hat, hat_p: *hat}
spoons:
  wooden: {size: 1}
zones:
  team: {holds: team, per: player, single: yes, seen_by: everyone}
  hat: {holds: hat, per: player, single: yes, seen_by: everyone, active: yes}
  bag: {holds: team, seen_by: nobody}
  rack: {holds: hat, seen_by: nobody}
values:
  bar: settings.edge
  spare_bar: 1
rules:
  game: |
    for player in players:
      move(pick(bag), player.team)
      move(pick(rack), player.hat)
    while choose(p1, [1, 2], again) == 1:
      nothing
    toss()
    check_endings()
  toss: thrown = first(roll(die, 1))
questions:
  again: Again?
advice: {rate: {again: 0}}  # so that bots answer at random, without trying each answer
endings:
  low: {when: thrown <= bar, winners: players where it.team == red}
  high: {when: thrown > bar, winners: players where it.team == blue}
measures:
  pips: {is: thrown}
  six: {is: thrown == 6}

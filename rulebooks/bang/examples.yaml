include: [examples/turns.yaml, examples/blue_cards.yaml, examples/brown_cards.yaml, examples/dying.yaml,
          examples/characters.yaml, examples/secrets.yaml]

# Unless an example says otherwise: p1 is the Sheriff and is in his play phase, p2 is the Renegade, p3 and p4 are
# Outlaws and p5 is the Deputy. Everyone has 4 life of 4, no character and no cards.
example_defaults:
  players: 5
  stage: |
    let needed = setup.roles[count(players)]
    for role in needed:
      repeat needed[role]:
        move(spare(role), role_pile)
    let dealt = role_pile
    shuffle(role_pile)
    shuffle(deck)
    for player in players:
      move(dealt[position(player, players)], player.role)
      player.max_life = 4
      player.life = 4
    reveal(p1.role)
    first_player = p1
    active = p1
    turns = 1
  start: play_phase(p1)

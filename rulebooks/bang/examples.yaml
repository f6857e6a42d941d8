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

examples:
  a_barrel_is_only_one_miss:
    given:
      p1: {character: slab_the_killer, hand: [bang]}
      p2: {life: 3, hand: [], table: [barrel]}
      deck: [beer]
    play: [p1 bang p2, p2 pass]
    expect: p2.life == 2
  an_unarmed_player_reaches_only_neighbours:
    given:
      p1: {hand: [bang]}
    refused: {p1 bang p3: in_reach}
    options: [bang p2, bang p5, pass]
    does_not_know: {p2: p1.hand, p3: p4.role}

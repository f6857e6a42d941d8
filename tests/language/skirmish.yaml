format: 1
name: Skirmish
players: [2, 3]

settings:
  hand_size: 2

setup:
  life: {2: 4, 3: 3}

words:
  suit: [hearts, spades]

state:
  round: 0

kinds:
  player:
    has: {life: 0}
  hero:
    starts_in: heroes_left
  card:
    has: {power: 1, rank: number, suit: suit}
    starts_in: deck
    used_from: hand
    spelling:
      rank: {2: 2, 7: 7, A: 14}
      suit: {H: hearts, S: spades}

zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand: {holds: card, per: player, seen_by: owner}
  table: {holds: card, per: player, seen_by: everyone, active: yes}
  hero: {holds: hero, per: player, single: yes, seen_by: everyone}
  heroes_left: {holds: hero, seen_by: everyone}

templates:
  spent:
    cost: move(this, deck)

heros:
  knight: {name: Knight}
  witch: {name: Witch}
  thief: {name: Thief}

cards:
  sword:
    like: spent
    name: Sharp Sword
    copies: [2S, 7S, AS, 2H]
    during:
      play:
        target: players where it != player
        requires:
          alive: target.life > 0
        do: hurt(target, this.power)
  potion:
    like: spent
    name: 물약
    copies: [7H, AH]
    during:
      play: sip(player)
    rules:
      sip:
        takes: {player: player}
        do: player.life += 1
  shield:
    copies: [2H, 2S]
    during:
      play: move(this, player.table)
    before:
      hurt: {when: victim == owner, do: amount -= 1}

values:
  wounded:
    takes: {player: player}
    is: player.life < 3

rules:
  game: |
    set_up()
    repeat 6:
      round += 1
      for player in players:
        draw(player, 1)
        offer(play, player)
        check_endings()
    end(tired)
  set_up: |
    shuffle(deck)
    for player in players:
      move(pick(heroes_left), player.hero)
      player.life = setup.life[count(players)]
      draw(player, settings.hand_size)
  draw:
    takes: {player: player, amount: number}
    do: |
      repeat amount:
        move(top(deck), player.hand)
  hurt:
    takes: {victim: player, amount: number}
    do: victim.life -= max(0, amount)

windows:
  play: {ask: Play a card?}

endings:
  fallen:
    when: any(p.life <= 0 for p in players)
    winners: players where not wounded(it)
  tired: {name: Tired}

invariants:
  everyone_has_a_hero:
    text: There is a hero for every player.
    holds: all(p.hero for p in players)

advice:
  notes: {grudge: 0}
  values: {mood: 1}
  standing: mood

format: 1
name: {en: Duel, ko: 결투}
players: [2, 3]

settings:
  bonus: 1
  hand_size: 3

kinds:
  player:
    has: {life: 3}
  card:
    has: {power: 1, rank: number}
    spelling:
      rank: {2: 2, 7: 7, A: 14}

zones:
  deck: {holds: card, pile: yes, seen_by: nobody}
  hand:
    holds: card
    per: player
    seen_by: owner

templates:
  weapon:
    power: 2
    during:
      play:
        requires:
          ready: player.life > 0
        do: hurt(player, 1)
    modify:
      reach: {when: player == owner, to: 2}

cards:
  sword:
    like: weapon
    name: Sword
    copies: [2, 7, 7]
  potion:
    name: {en: Healing Potion, ko: 물약}
    text: Regain a life.
    power: 0
    during:
      play: player.life += 1
    rules:
      sip: nothing
    questions:
      how_much: {en: How much?, ko: 얼마나?}

values:
  reach: 1

rules:
  game: |
    for player in players:
      offer(play, player)
  hurt:
    takes: {victim: player, amount: number}
    do: victim.life -= amount

windows:
  play:
    ask: Play a card?

names:
  potion: Potion

advice:
  worth: {sword: 2, potion: 1}
  after:
    sip: nothing
  rate:
    play: {sword: 2, potion: 1}
    how_much: 1

examples:
  a_sword_hurts:
    text: No potion is needed.
    play: [p1 sword]
    expect: potion_limit == 1
  a_potion_heals:
    play: [p1 potion_2]

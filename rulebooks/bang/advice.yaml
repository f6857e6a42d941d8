# How bots play. They take the option with the highest rating; passing is 0, so a rating below 0 means "do not".
advice:
  notes:
    suspicion: 0  # rises for acting like an Outlaw, falls for acting like a Deputy
  after:
    shoot: attacker.suspicion += offence(victim)
    rob:
      when: victim != player
      do: player.suspicion += offence(victim)
    damage:
      when: author and author != victim
      do: author.suspicion += offence(victim)

  # How much a card is wanted. Below 0, it harms whoever has it in play, and is wanted that much to give away.
  worth:
    otherwise: 5
    wells_fargo: 10
    stagecoach: 9
    beer: 8
    barrel: 8
    missed: 7
    mustang: 7
    panic: 7
    gatling: 7
    indians: 7
    volcanic: 6
    scope: 4
    weapon: 3
    saloon: 3
    jail: -5
    dynamite: -1

  values:
    offence:
      takes: {victim: player}
      is: 3 if victim.role == sheriff else -1 if victim.suspicion > 0 else 1 if victim.suspicion < 0 else 0
    still_in:
      takes: {role: role entry}
      is: >-
        sum(setup.roles[count(players)][dealt] for dealt in setup.roles[count(players)] if dealt == role)
        - count(players where not it.alive and it.role == role)
    strangers: living where not it.role

    # From -10, for a player to protect, to 10, for the one to eliminate.
    hostility:
      takes: {other: player}
      is: >-
        -10 if other == me
        else hostility_to(other.role.entry) if other.role
        else guess(other)
    hostility_to:
      takes: {role: role entry}
      is: >-
        10 if count(living) == 2
        else (10 if role == sheriff else -5 if role == outlaw else 4) if me.role == outlaw
        else -10 if role == sheriff
        else -5 if role == deputy and me.role != renegade
        else 7
    # With two friends left, a bot takes the two strangers who have acted most like friends to be them.
    guess:
      takes: {other: player}
      is: >-
        (-3 if count(strangers where it.suspicion >= other.suspicion) < still_in(outlaw)
        else 2 if other.suspicion >= 0 else 4) if me.role == outlaw
        else (5 + max(-3, min(3, other.suspicion if still_in(outlaw) > still_in(deputy) else -other.suspicion)))
        if me.role == renegade
        else -4 if count(strangers where it.suspicion <= other.suspicion) <= still_in(deputy) - (1 if me.role == deputy else 0)
        else 4 + max(0, min(5, other.suspicion))
    # Hurting a player matters more the closer they are to death.
    harm:
      takes: {other: player}
      is: hostility(other) * (4 if other.life <= 1 else 3 if other.life == 2 else 2)
    attack:
      takes: {other: player}
      is: 10 + harm(other) if hostility(other) > 0 else -1
    attack_on_all: >-
      -1 if any(p.life <= 2 and hostility(p) == -10 for p in others(me))
      else 55 if sum(harm(p) for p in others(me)) > 0 else -1
    # What a player loses with their best card. A hand is worth more when it is their last defence.
    loot:
      takes: {other: player}
      is: max([card.worth for card in other.table] + [hand_worth(other)])
    hand_worth:
      takes: {other: player}
      is: 0 if not other.hand else 6 if count(other.hand) <= 2 else 4
    robbery:
      takes: {other: player}
      is: >-
        (60 + hostility(other) + loot(other) if loot(other) > 0 else -1) if hostility(other) > 0
        else 70 if any(card.worth < -1 for card in other.table) else -1
    bangs_held: count(me.hand where it == bang)
    # A weapon is as good as the best target that it reaches. A short one is wanted for firing often.
    firepower:
      takes: {gun: card}
      is: >-
        gun.range + (gun.worth if gun.range > 1 or bangs_held > 1 else 3)
        + max([0] + [hostility(p) for p in others(me) if distance(me, p) <= gun.range])
    need:
      takes: {card: card}
      is: >-
        1 if card.entry in me.table or (card.range > 0 and card.range <= reach(me) and any(held.range > 0 for held in me.table))
        else max(1, abs(card.worth) + 2 - count(me.hand where it == card.entry and it != card))

  rate:
    play:
      otherwise: attack(target) if target else 80
      stagecoach: 95
      wells_fargo: 95
      general_store: 90
      weapon: 75 + this.range if all(firepower(this) > firepower(old) for old in me.table if old.range > 0) else -1
      panic: robbery(target)
      cat_balou: robbery(target)
      jail: 50 + hostility(target) if hostility(target) > 0 else -1
      gatling: attack_on_all
      indians: attack_on_all
      duel: attack(target) - 5 if bangs_held * 3 + me.life > count(target.hand) + 1 and me.life + bangs_held > 1 else -1
      beer: 85 if me.life < me.max_life else -1
      saloon: 84 if sum(harm(p) for p in living if p.life < p.max_life) < 0 else -1
      dynamite: 2 if me.role == outlaw else -1
      sid_ketchum: 1 if count(me.hand) > hand_limit(me) or me.life == 1 else -1
    shot:
      missed: 20 - this.worth
    challenge:
      bang: -1 if attacker.life == 1 and me.life > 1 and hostility(attacker) == -10 else 20 - this.worth
    last_chance:
      otherwise: 2
      sid_ketchum: 1
    which_to_discard: 20 - need(choice)
    which_to_return: 20 - need(choice)
    which_to_buy: need(choice)
    from_the_discards: need(choice) - 7 if choice else 0
    which_to_take: >-
      (choice.worth if choice else hand_worth(victim)) * (1 if hostility(victim) > 0 else -1)
    whose_hand: hostility(choice) if choice else 0
    which_counts: 2 if suit(choice) == hearts else -1 if suit(choice) == spades and choice.rank < 10 else 0

  standing: >-
    0 if not player.alive and player.role == renegade
    else 50 - sum(hostility(p) * (4 + 3 * p.life + count(p.hand) + count(p.table)) for p in living) / 12

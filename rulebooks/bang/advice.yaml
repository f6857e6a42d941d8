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

  # How much a card is wanted. A card below 0 harms whoever has it in play.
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
    dynamite: -1
    jail: -5

  rate:
    play:
      # Draw, heal, equip, disarm, and then attack. A card that is not listed is tried in imagined games, in which
      # other seats are taken to play theirs at once, at an enemy if it has a target.
      otherwise: attack(target) if target else 80
      bang: attack(target)
      barrel: 80
      mustang: 80
      scope: 80
      stagecoach: 95
      wells_fargo: 95
      general_store: 90
      beer: 85 if wounded(me) else -1
      saloon: 84 if wants_a_round else -1
      weapon: 48 if is_best_gun(this) and all(is_better(this, old) for old in me.table if old.range > 0) else -1
      panic: robbery(target)
      cat_balou: robbery(target)
      gatling: attack_on_all
      indians: attack_on_all
      jail: 50 + hostility(target) if attack(target) > 0 else -1
      duel: attack(target) + 15 if attack(target) > 0 and dares_to_duel(target) else -1
      dynamite: 2 if me.role == outlaw and me.life > 3 else -1
      sid_ketchum: 1 if count(me.hand) > hand_limit(me) or me.life == 1 else -1
    shot:
      missed: 20 - this.worth if misses_left < 2 or count(usable(shot.missed, me, attacker)) >= misses_left else -1
    challenge:
      bang: -1 if attacker.life == 1 and me.life > 1 and must_live(attacker) else 20 - this.worth
    last_chance:
      otherwise: 2
      beer: 2
      sid_ketchum: 1
    which_to_discard: 20 - need(choice)
    which_is_too_many: 20 - need(choice)
    which_to_return: 20 - need(choice)
    which_kit_keeps: need(choice)
    which_to_buy: need(choice)
    from_the_discards: need(choice) - 7 if choice else 0
    which_to_take: (choice.worth if choice else hand_worth(victim)) * (1 if hostility(victim) > 0 else -1)
    whose_hand: hostility(choice) if choice else 0
    which_counts: 2 if suit(choice) == hearts else -1 if suit(choice) == spades and choice.rank < 10 else 0

  # Strength is set against a usual 120, so that a change of mind about a player counts for little.
  standing: 50 - sum(stake(p) * ((strength(p) if p.alive else 0) - 120) for p in players) / 100

  values:
    # Friends and enemies

    offence:
      takes: {victim: player}
      is: 3 if victim.role == sheriff else -1 if victim.suspicion > 0 else 1 if victim.suspicion < 0 else 0
    dealt: setup.roles[count(players)]
    still_in:
      takes: {role: role entry}
      is: (dealt[role] if role in dealt else 0) - count(players where not it.alive and it.role == role)
    strangers: living where not it.role

    # From -10, for a player who must live, to 10, for the one to eliminate.
    hostility:
      takes: {other: player}
      is: >-
        -10 if other == me
        else 10 if count(living) == 2
        else hostility_to(other.role.entry) if other.role
        else guess(other)
    hostility_to:
      takes: {role: role entry}
      is: >-
        (10 if role == sheriff else -5 if role == outlaw else 4) if me.role == outlaw
        else (3 if me.role == renegade and still_in(outlaw) == 0 else -10) if role == sheriff
        else -5 if role == deputy and me.role != renegade
        else 8
    guess:
      takes: {other: player}
      is: >-
        outlaws_guess(other) if me.role == outlaw
        else renegades_guess(other) if me.role == renegade
        else laws_guess(other)
    # With two friends left, a bot takes the two strangers who have acted most like friends to be them.
    outlaws_guess:
      takes: {other: player}
      is: >-
        -3 if count(strangers where it.suspicion >= other.suspicion) < still_in(outlaw)
        else 4 if other.suspicion < 0 or still_in(outlaw) == 1 else 0
    laws_guess:
      takes: {other: player}
      is: >-
        -4 if count(strangers where it.suspicion <= other.suspicion) <= still_in(deputy) - (1 if me.role == deputy else 0)
        else 4 + max(0, min(6, other.suspicion / 2))
    # The Renegade leans on whichever side has more players.
    renegades_guess:
      takes: {other: player}
      is: 5 + max(-3, min(3, other.suspicion if still_in(outlaw) > still_in(deputy) else -other.suspicion))
    must_live:
      takes: {other: player}
      is: hostility(other) == -10 or (other.role == sheriff and me.role == renegade and count(living) > 2)
    stake:
      takes: {other: player}
      is: hostility_to(other.role.entry) if other.role and not other.alive and other != me else hostility(other)
    # A stranger who may be a Deputy gets only spare cards before their first turn, and no last blows without a cause.
    is_spared:
      takes: {other: player}
      is: >-
        other.life <= 2 if must_live(other)
        else no if other.suspicion > 0 or not may_be_deputy(other)
        else other.life < other.max_life or spare_cards <= 0 if not other.has_played
        else other.life <= 2 and still_in(outlaw) > 0
    may_be_deputy:
      takes: {other: player}
      is: not other.role and me.role in [sheriff, deputy] and still_in(deputy) > (1 if me.role == deputy else 0)

    # Attacks

    wounded:
      takes: {other: player}
      is: other.life < other.max_life
    harm:
      takes: {other: player}
      is: hostility(other) * (4 if other.life <= 1 else 3 if other.life == 2 else 2)
    attack:
      takes: {other: player}
      is: 5 + harm(other) if hostility(other) > 0 and not is_spared(other) else -1
    attack_on_all: >-
      -1 if any(must_live(p) and p.life <= (3 if me.role == deputy else 2) for p in others(me))
      else 62 if sum(harm(p) for p in others(me)) > 0 else -1
    # A Saloon heals enemies too. Whoever is nearly out takes it anyway, but an Outlaw does not undo hits on the Sheriff.
    wants_a_round: >-
      (wounded(me) and me.life == 1) if any(wounded(p) and p.role == sheriff and hostility(p) == 10 for p in living)
      else (wounded(me) and me.life <= 2) or sum(harm(p) for p in living if wounded(p)) < 0
    spare_cards: count(me.hand) - hand_limit(me)
    bangs_held: count(me.hand where it == bang)
    dares_to_duel:
      takes: {other: player}
      is: bangs_held > 0 or me.life > min(2, count(other.hand))

    # Cards

    strength:
      takes: {other: player}
      is: >-
        50 + 20 * other.life + sum(card.worth for card in other.table)
        + sum(abs(card.worth) if card else 5 for card in other.hand) / 2
    hand_worth:
      takes: {other: player}
      is: 0 if not other.hand else 6 if count(other.hand) <= 2 else 4
    loot:
      takes: {other: player}
      is: max([hand_worth(other)] + [card.worth for card in other.table])
    # Rob an enemy of something good, or a friend of something bad.
    robbery:
      takes: {other: player}
      is: >-
        (55 + hostility(other) + loot(other) if loot(other) > 0 and (other.has_played or not is_spared(other)) else -1)
        if hostility(other) > 0
        else 70 if any(card.worth < -1 for card in other.table) else -1
    # First the best target that a weapon reaches, then its worth, then its range.
    firepower:
      takes: {gun: card}
      is: 20 * max([0] + [hostility(p) for p in others(me) if distance(me, p) <= gun.range]) + 2 * gun.worth + gun.range
    is_best_gun:
      takes: {gun: card}
      is: all(firepower(gun) >= firepower(other) for other in me.hand if other.range > 0)
    # Range is given up only to go on firing.
    is_better:
      takes: {gun: card, old: card}
      is: firepower(gun) > firepower(old) and (gun.range > old.range or (bangs_held > 0 and not may_bang(me)))
    need:
      takes: {card: card}
      is: >-
        card.worth if card in me.table
        else 1 if card.entry in me.table or (card.range > 0 and any(gun.range >= card.range for gun in me.table))
        else max(1, abs(card.worth) + 2 - count(me.hand where it == card.entry and it != card))

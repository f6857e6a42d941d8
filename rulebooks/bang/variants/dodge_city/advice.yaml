# How bots play the new cards and characters.
change:
  advice.values.hostility.is: >-
    -10 if other == me
    else 10 if count(living) == 2
    else (10 if other.role == setup.quarry[me.role] else 3) if count(players) == 3
    else hostility_to(other.role.entry) if other.role
    else guess(other)

add:
  advice.worth.pony_express: 9
  advice.worth.dodge: 9
  advice.worth.bible: 8
  advice.worth.green_shield: 7
  advice.worth.howitzer: 7
  advice.worth.conestoga: 7
  advice.worth.derringer: 7
  advice.worth.costly_card: 4

  # Whom Vera Custer likes to copy.
  advice.worth.pixie_pete: 9
  advice.worth.black_jack: 8
  advice.worth.elena_fuente: 7
  advice.worth.jourdonnais: 7
  advice.worth.paul_regret: 7
  advice.worth.slab_the_killer: 7
  advice.worth.willy_the_kid: 7

  advice.rate.play.punch: attack(target)

  # A green card has two actions. A rating that names `target` is for its use, and its template's lays it down.
  advice.rate.play.aimed_green_card: 80
  advice.rate.play.green_shield: 80
  advice.rate.play.knife: attack(target)
  advice.rate.play.derringer: attack(target)
  advice.rate.play.pepperbox: attack(target)
  advice.rate.play.buffalo_rifle: attack(target)
  advice.rate.play.can_can: robbery(target)
  advice.rate.play.conestoga: robbery(target)
  advice.rate.play.howitzer: 80 if this in me.hand else attack_on_all
  advice.rate.play.canteen: 86 if this in me.hand or wounded(me) else -1
  advice.rate.play.pony_express: 95

  # These cost another card, so they wait until the rest have been played.
  advice.rate.play.springfield: attack(target) / 3
  advice.rate.play.rag_time: robbery(target) / 8
  advice.rate.play.brawl: 8 if sum(hostility(p) for p in others(me) if p.hand or p.table) > 6 else -1
  advice.rate.play.whisky: 9 if me.life + 1 < me.max_life or (wounded(me) and spare_cards > 0) else -1
  advice.rate.play.tequila: -harm(target) / 5 if wounded(target) and hostility(target) < 0 else -1
  advice.rate.play.doc_holyday: attack(target) / 8 if spare_cards > 0 or target.life == 1 else -1
  advice.rate.play.jose_delgado: 12 - need(card)
  advice.rate.play.chuck_wengam: 3 if me.life > 2 and spare_cards < -2 else -1

  advice.rate.shot.bible: 19
  advice.rate.shot.dodge: 18
  advice.rate.shot.green_shield: 17 if count(me.hand) + count(me.table where it.border == green) >= misses_left else -1

  advice.rate.which_from_play: >-
    (need(choice) + hostility(choice.owner) / 2 - 10 if choice.worth > 0 and hostility(choice.owner) > 0 else -1)
    if choice else 0
  advice.rate.whom_to_copy: choice.character.worth

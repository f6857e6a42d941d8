extends: bang
name: {en: Backfire, ko: 역공}
text: {en: A new Missed! that shoots back., ko: 피하면서 되쏘는 새 카드가 더해집니다.}

add:
  cards.backfire:
    like: brown_card
    name: {en: Backfire, ko: 역공}
    text:
      en: Cancel a shot at you, then shoot the shooter, at any distance.
      ko: 총격을 한 번 피하고, 거리에 상관없이 쏜 사람을 되쏩니다.
    copies: [QC, 9S]
    during:
      shot: shoot(player, attacker, 1)

  # For bots
  advice.worth.backfire: 9
  advice.rate.shot.backfire: >-
    20 if hostility(attacker) > 0
    else 1 if me.life == 1 and not (must_live(attacker) and attacker.life == 1)
    else -1

examples:
  a_backfire_can_be_backfired:
    given:
      p1: {hand: [bang, backfire]}
      p2: {hand: [backfire]}
    play: [p1 bang p2, p2 backfire, p1 backfire, p2 pass]
    expect: p1.life == 4 and p2.life == 3
  whoever_backfires_last_is_the_author:
    given:
      p1: {hand: [bang, backfire]}
      p2: {role: outlaw, life: 1, hand: [backfire]}
    play: [p1 bang p2, p2 backfire, p1 backfire]
    expect: not p2.alive and count(p1.hand) == 3

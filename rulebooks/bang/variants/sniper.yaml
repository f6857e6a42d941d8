extends: bang
name: {en: Sniper, ko: 저격수}
text:
  en: You may discard two BANG! as your turn's BANG!. It takes two Missed! to cancel it.
  ko: 뱅! 두 장을 버려 그 차례의 뱅! 한 번으로 쏠 수 있습니다. 피하려면 빗나감!이 두 장 필요합니다.

add:
  cards.bang.during.play as snipe:
    name: {en: Sniper shot, ko: 저격}
    text:
      en: Discard two BANG! to fire one at a player within your reach. It takes two Missed! to cancel it.
      ko: 뱅! 두 장을 버려 사정거리 안의 한 사람을 쏩니다. 피하려면 빗나감!이 두 장 필요합니다.
    choose:
      second:
        from: usable(play.bang, player) where it != this
        ask: {en: Which second BANG!?, ko: 어느 뱅!을 함께 버릴까요?}
      target: players where allowed(play.bang, player, this, it)
    cost: |
      spend(player, this)
      spend(player, second)
    do: |
      sniping = yes
      perform(play.bang, player, this, target)
      sniping = no

  state.sniping: no
  display.hide: [sniping]
  hooks.sniper:
    modify:
      misses_needed: {when: sniping, to: "max(value, 2)", rank: 1}

  # For bots
  advice.rate.play.snipe: attack(target) + 1 if hostility(target) > 0 and target.hand and bang_limit(me) == 1 else -1

examples:
  a_barrel_is_not_enough:
    given:
      p1: {hand: [bang_2D, bang_3D, bang_4D]}
      p2: {table: [barrel]}
      deck: [beer]
    play: [p1 bang_2D as snipe bang_3D p2, p2 pass]
    expect: p2.life == 3 and count(p1.hand) == 1
    refused: {p1 bang p2: one_a_turn}
  two_missed_cancel_it:
    given:
      p1: {hand: [bang_2D, bang_3D]}
      p2: {hand: [missed, missed]}
    play: [p1 bang_2D as snipe bang_3D p2, p2 missed, p2 missed]
    expect: p2.life == 4
  calamity_janet_may_pay_with_missed:
    given:
      p1: {character: calamity_janet, hand: [missed_2S, missed_3S]}
    play: [p1 missed_2S as snipe missed_3S p2, p2 pass]
    expect: p2.life == 3 and not p1.hand
  it_reaches_no_further:
    given:
      p1: {hand: [bang_2D, bang_3D]}
    refused: {p1 bang_2D as snipe bang_3D p3: unavailable}

extends: bang
name: {en: Horses, ko: 말 쏘기}
text:
  en: >-
    A BANG! may aim at a Mustang whose owner is at most one step beyond your reach. The owner defends as usual. If it is
    hit, it becomes a Barrel, or is discarded if they have one. Stolen or discarded, it is a Mustang again.
  ko: >-
    사정거리보다 한 칸까지 먼 사람의 야생마를 뱅!으로 쏠 수 있습니다. 주인은 평소처럼 피합니다. 맞은 야생마는 술통이 되고,
    이미 술통이 있으면 버려집니다. 빼앗기거나 버려지면 다시 야생마입니다.

add:
  cards.bang.during.play as shoot_horse:
    name: {en: Shot at a Mustang, ko: 야생마 쏘기}
    text:
      en: As your BANG!, shoot a Mustang in place of its owner, who loses no life.
      ko: 뱅! 한 번으로 주인 대신 야생마를 쏩니다. 주인은 생명력을 잃지 않습니다.
    target: others(player) where mustang in it.table
    waives: in_reach
    requires:
      as_a_bang:
        that: allowed(play.bang, player, this, target)
        otherwise: {en: you may not play a BANG! at that player, ko: 그 사람에게 뱅!을 쓸 수 없습니다}
      nearly_in_reach:
        that: distance(player, target) <= reach(player) + 1
        otherwise: {en: the horse is too far away, ko: 야생마가 너무 멀리 있습니다}
    do: |
      aimed_at = first(target.table where it == mustang)
      perform(play.bang, player, this, target)
      aimed_at = none

  state.aimed_at: card
  display.hide: [aimed_at]
  hooks.horses:
    before:
      damage:
        rank: -1
        when: aimed_at in victim.table
        says: {en: "The Mustang of {victim} is hit.", ko: "{victim}의 야생마가 맞았습니다."}
        do: |
          if barrel in victim.table:
            discard(aimed_at)
          else:
            become(aimed_at, barrel)
          stop

  # For bots
  advice.rate.play.shoot_horse: 4 if hostility(target) > 0 and distance(me, target) > reach(me) else -1

examples:
  a_horse_that_is_hit_becomes_a_barrel:
    given:
      p1: {hand: [bang]}
      p2: {table: [mustang]}
    play: [p1 bang as shoot_horse p2, p2 pass]
    expect: p2.life == 4 and distance(p1, p2) == 1 and barrel in p2.table and mustang not in p2.table
  it_then_works_as_a_barrel:
    given:
      p1: {hand: [bang, gatling]}
      p2: {table: [mustang]}
      deck: [beer]
    play: [p1 bang as shoot_horse p2, p2 pass, p1 gatling]
    asked: p3
    expect: p2.life == 4
  the_owner_may_dodge:
    given:
      p1: {hand: [bang]}
      p2: {hand: [missed], table: [mustang]}
    play: [p1 bang as shoot_horse p2, p2 missed]
    expect: mustang in p2.table
  nobody_gets_a_second_barrel:
    given:
      p1: {hand: [bang]}
      p2: {table: [mustang, barrel]}
      deck: [missed]
    play: [p1 bang as shoot_horse p2, p2 pass]
    expect: top(discard_pile) == mustang and count(p2.table) == 1
  stolen_it_is_a_mustang_again:
    given:
      p1: {hand: [bang, panic]}
      p2: {table: [mustang_8H]}
    play: [p1 bang as shoot_horse p2, p2 pass, p1 panic p2, p1 mustang_8H]
    expect: mustang in p1.hand
  two_steps_beyond_reach_is_too_far:
    given:
      p1: {hand: [bang]}
      p3: {table: [mustang]}
    refused: {p1 bang as shoot_horse p3: nearly_in_reach}

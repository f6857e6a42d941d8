extends: lionheart
name: {en: Second Roll, ko: 두 번째 굴림}
text:
  en: A lone infantryman or archer who hits a knight or king rolls once more, and a second hit kills. A panic on that roll is a miss.
  ko: 한 명 남은 보병이나 궁병이 기사나 왕을 맞히면 한 번 더 굴려, 또 맞히면 잡습니다. 이때 나온 패닉은 실패로만 칩니다.

add:
  hooks.second_roll:
    before:
      wound:
        when: hits == 1 and attacker.figures * attacker.dice_each == 1 and defender.toughness == 2
        do: hits += count(roll(battle, 1) where it in attacker.hits_on)

examples:
  a_second_hit_kills_a_knight:
    given: &lone_man
      e4: {is: infantry, owner: p1, facing: north, figures: 1}
      e5: {is: knight, owner: p2, facing: south}
    dice: [axe, axe]
    play: [p1 attack e4 e5]
    expect: occupant(e5).figures == 1
  a_panic_on_the_second_roll_is_a_miss:
    given: *lone_man
    dice: [axe, panic]
    play: [p1 attack e4 e5]
    expect: occupant(e4) and occupant(e5).figures == 2

extends: lionheart
name: {en: Peasants, ko: 농민}
text: {en: The middle infantry become peasants., ko: 가운데 보병이 농민으로 바뀝니다.}

change:
  setup.formation.2: [infantry, infantry, peasant, infantry, infantry]

add:
  units.peasant:
    name: {en: Peasants, ko: 농민}
    text:
      en: They hit on axes and arrows. On {nerve} or more panics they flee, after their hits count.
      ko: 도끼와 활 어느 쪽으로도 성공합니다. 패닉이 {nerve}개 이상 나오면 성공을 적용한 뒤 달아납니다.
    symbol: {en: P, ko: 농}
    figures: 4
    hits_on: [axe, arrow]
    numbers: {nerve: 2}
    modify:
      panics:
        when: unit == this and count(dice where it == panic) >= nerve
        to: yes

examples:
  peasants_strike_and_then_flee:
    given:
      e4: {is: peasant, owner: p1, facing: north}
      e5: {is: infantry, owner: p2, facing: south}
    dice: [axe, arrow, panic, panic]
    play: [p1 attack e4 e5]
    expect: occupant(e5).figures == 2 and occupant(e3) == peasant
  killing_the_king_wins_before_any_panic:
    given:
      b1: none
      i7: {is: peasant, owner: p1, facing: north}
      i6: {is: infantry, owner: p2, facing: north}
    dice: [axe, arrow, panic, panic]
    play: [p1 attack i7 i8]
    ending: king_killed
    winners: [p1]

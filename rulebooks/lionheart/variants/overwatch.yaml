extends: lionheart
name: {en: Overwatch, ko: 경계 사격}
text:
  en: Archers may spend an action to stand ready. Until their next turn they may shoot, once, at an enemy that enters their area.
  ko: 궁병은 액션 하나로 경계 태세를 갖출 수 있습니다. 다음 차례까지, 사정거리로 들어오는 적을 한 번 쏠 수 있습니다.

change:
  display.piece: "{this.figures}{if this.ready}!{end}"

add:
  kinds.unit.has.ready: no
  names.ready: {en: Ready, ko: 경계 중}
  windows.act.actions.stand_ready:
    name: {en: Stand ready, ko: 경계}
    text: {en: "Archers wait, marked !, for an enemy to enter their area.", ko: 궁병이 ! 표시를 달고 적이 사정거리로 들어오기를 기다립니다.}
    choose: {unit: army(player) where it == archer and not it.ready}
    do: unit.ready = yes

  hooks.overwatch:
    name: {en: Overwatch, ko: 경계 사격}
    before:
      turn: |
        for unit in army(player):
          unit.ready = no
      enter cell:  # A ride goes a square at a time, so that it can be halted.
        when: from and gap(from, to) > 1 and (pieces where it.ready and it.owner != unit.owner)
        do: |
          move(unit, step(to, opposite(unit.facing)))
          if not unit.cell or occupant(to):
            stop
    after:
      enter cell: |
        for watcher in pieces where it.ready and from not in cells_ahead(it.cell, it.facing, it.range, it.spread):
          if watcher.cell and unit in foes_in_reach(watcher) and choose(watcher.owner, [yes, no], shoot_now, watcher, unit):
            watcher.ready = no
            strike(watcher, unit, roll(battle, dice_for(watcher, unit)))
    questions:
      shoot_now:
        takes: {watcher: unit, unit: unit}
        says: {en: "Does {player} shoot? {choice}", ko: "{player}이/가 쏠까요? {choice}"}
        ask:
          en: "{unit} on {unit.cell} is in reach of your archers on {watcher.cell}. Shoot?"
          ko: "{unit.cell}의 {unit}이/가 {watcher.cell} 궁병의 사정거리에 들어왔습니다. 쏠까요?"

  # For bots
  advice.rate.act.stand_ready: 14 if actions_left == 1 and any(gap(foe.cell, unit.cell) < 6 for foe in army(opponent(me))) else -1
  advice.rate.shoot_now: 1 if choice else 0

examples:
  riders_are_halted_and_ride_on:
    given:
      e2: {is: archer, owner: p1, facing: north, ready: yes}
      e8: {is: knight, owner: p2, facing: south}
      active: p2
    start: turn(p2)
    dice: [arrow, arrow, axe, axe]
    play: [p2 move e8 e3, p1 yes]
    expect: occupant(e3).figures == 1 and not occupant(e2).ready
  the_shot_comes_where_they_enter:
    given:
      e2: {is: archer, owner: p1, facing: north, ready: yes}
      e8: {is: knight, owner: p2, facing: south}
      active: p2
    start: turn(p2)
    play: [p2 move e8 e3]
    asked: p1
    expect: occupant(e5) == knight
  the_destroyed_do_not_arrive:
    given:
      e2: {is: archer, owner: p1, facing: north, ready: yes}
      e8: {is: knight, owner: p2, facing: south}
      active: p2
    start: turn(p2)
    dice: [arrow, arrow, arrow, arrow]
    play: [p2 move e8 e3, p1 yes]
    expect: count(fallen) == 1 and not occupants([e3, e4, e5])
  standing_ready_takes_an_action:
    given:
      e2: {is: archer, owner: p1, facing: north}
    play: [p1 stand_ready e2]
    expect: occupant(e2).ready and actions_left == settings.actions_per_turn - 1
  it_ends_with_their_next_turn:
    given:
      e2: {is: archer, owner: p1, facing: north, ready: yes}
    asked: p1
    expect: not occupant(e2).ready

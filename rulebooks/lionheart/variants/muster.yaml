extends: lionheart
name: {en: Muster, ko: 비밀 배치}
text:
  en: Each side secretly arranges its units on its two home ranks, facing the enemy. Both are shown together.
  ko: 양쪽이 자기 진영 두 줄에 부대를 몰래 배치한 뒤 함께 공개합니다. 부대는 모두 적을 봅니다.

# Each side stacks a face-down plan: a unit or a blank for every home square.
change:
  rules.deploy: |
    together for player in players:
      for type in (type for row in setup.formation for type in setup.formation[row]):
        move(spare(type), player.reserve)
      repeat count(home(player)) - count(player.reserve):
        move(spare(blank), player.reserve)
      for cell in home(player):
        move(choose(player, one_of_each(player.reserve), who_stands_here, cell), player.plan)
    for player in players:
      for cell in home(player):
        let unit = first(player.plan)
        if unit == blank:
          move(unit, box)
        else:
          enlist(unit, player, cell)

add:
  units.blank:
    name: {en: Nobody, ko: 빈칸}
    text: {en: Leaves a square empty in the plan., ko: 배치할 때 그 칸을 비워 둡니다.}
    copies: 40
    figures: 0
  zones.reserve: {name: {en: To place, ko: 배치할 부대}, holds: unit, per: player, seen_by: owner, says: ""}
  zones.plan: {name: {en: Plan, ko: 배치 계획}, holds: unit, per: player, pile: yes, seen_by: owner, says: ""}
  values.home:
    takes: {player: player}
    is: cells where it.rank in [home_rank(player, 1), home_rank(player, 2)]
  values.one_of_each:
    takes: {group: list of unit}
    is: (unit for unit in group if unit == first(group where it == unit.entry))
  questions.who_stands_here:
    takes: {cell: cell}
    ask: {en: "Who stands on {cell}?", ko: "{cell}에 누구를 세울까요?"}

  # For bots: the king at the back, and otherwise any way.
  advice.rate.who_stands_here: 1 if choice != king else 2 if cell.rank == home_rank(me, 1) and cell.file > 3 else 0

examples:
  the_second_side_sees_nothing_of_the_first:
    stage: nothing
    start: deploy()
    play: [
      p1 king, p1 knight, p1 knight, p1 archer, p1 archer, p1 blank, p1 blank, p1 blank, p1 blank,
      p1 infantry, p1 infantry, p1 infantry, p1 infantry, p1 blank, p1 blank, p1 blank, p1 blank]
    asked: p2
    does_not_know: {p2: p1.plan}
    expect: count(p1.plan) == 18 and not pieces
  both_plans_are_shown_together:
    stage: nothing
    start: deploy()
    play: [
      p1 king, p1 knight, p1 knight, p1 archer, p1 archer, p1 infantry, p1 infantry, p1 infantry, p1 infantry,
      p1 blank, p1 blank, p1 blank, p1 blank, p1 blank, p1 blank, p1 blank, p1 blank,
      p2 archer, p2 archer, p2 knight, p2 knight, p2 king, p2 infantry, p2 infantry, p2 infantry, p2 infantry,
      p2 blank, p2 blank, p2 blank, p2 blank, p2 blank, p2 blank, p2 blank, p2 blank]
    expect:
      - occupant(a1) == king and occupant(e7) == king
      - count(pieces) == 20 and all(unit.facing == forward(unit.owner) for unit in pieces)

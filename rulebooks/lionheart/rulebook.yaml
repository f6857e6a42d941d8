format: 1
name: {en: Lionheart, ko: 라이온하트}
text:
  en: Two armies on a grid, where facing matters and dice decide each fight. Kill the enemy king.
  ko: 두 군대가 격자 위에서 맞붙습니다. 부대의 방향이 중요하고 전투는 주사위로 가립니다. 적의 왕을 잡으세요.
players: 2
include: [units.yaml, rulings.yaml, display.yaml, advice.yaml, examples.yaml]

board: {files: 9, ranks: 8}

settings:
  actions_per_turn: 2
  may_pass: no
  turn_limit: 2000
  opening_dice: 4

setup:
  formation:  # by rank, counted from each side's own edge, and centred
    2: [infantry, infantry, infantry, infantry, infantry]
    1: [archer, knight, king, knight, archer]

dice:
  battle: [axe, axe, axe, arrow, arrow, panic]

state:
  active: player
  actions_left: 0
  turns: 0

values:
  army:
    takes: {player: player}
    is: pieces where it.owner == player
  opponent:
    takes: {player: player}
    is: last(clockwise(player))
  forward:
    takes: {player: player}
    is: north if player == p1 else south
  home_rank:
    takes: {player: player, row: number}
    is: row if player == p1 else board.ranks + 1 - row
  path:
    takes: {unit: unit}
    is: open_cells(unit.cell, unit.facing, unit.speed)
  foes_in_reach:
    takes: {unit: unit}
    is: occupants(cells_ahead(unit.cell, unit.facing, unit.range, unit.spread)) where it.owner != unit.owner
  dice_for:
    takes: {attacker: unit, defender: unit}
    is: attacker.figures * attacker.dice_each
  panics:
    takes: {unit: unit, dice: list of face}
    is: not unit.steadfast and all(face == panic for face in dice)
  can_flee_to:
    takes: {unit: unit, cell: cell}
    is: cell and all(other.owner == unit.owner and not other.steadfast for other in occupants([cell]))

rules:
  game: |
    set_up()
    while turns < settings.turn_limit:
      turn(active)
      active = opponent(active)
    end(turn_limit)

  set_up:
    name: {en: Setting up, ko: 준비}
    text:
      en: >-
        A unit is a base with its figures on it. It fills one square and faces one way. Both armies take up the
        formation, facing each other. Each side rolls {settings.opening_dice} dice, and more axes starts.
      ko: >-
        부대는 베이스 하나에 인원수만큼 병사를 올린 것으로, 한 칸을 차지하고 한 방향을 봅니다. 양쪽이 서로 마주 보게
        진영을 세웁니다. 주사위를 {settings.opening_dice}개씩 굴려 도끼가 많은 쪽이 먼저 합니다.
    do: |
      deploy()
      let lead = 0
      while lead == 0:
        lead = opening_roll(p1) - opening_roll(p2)
      active = p1 if lead > 0 else p2
  deploy: |
    for player in players:
      for row in setup.formation:
        let file = (board.files - count(setup.formation[row])) / 2
        for type in setup.formation[row]:
          file += 1
          enlist(spare(type), player, cell(file, home_rank(player, row)))
  enlist:
    takes: {unit: unit, player: player, cell: cell}
    do: |
      unit.owner = player
      unit.facing = forward(player)
      move(unit, cell)
  opening_roll:
    takes: {player: player}
    gives: number
    says: {en: "{player} rolls to start.", ko: "{player}이/가 선을 정하는 주사위를 굴립니다."}
    do: return count(roll(battle, settings.opening_dice) where it == axe)

  turn:
    name: {en: A turn, ko: 차례}
    text:
      en: >-
        The sides take turns. Take {settings.actions_per_turn} actions in any mix, with one unit or several. You may
        take the same action again.
      ko: >-
        양쪽이 번갈아 차례를 갖고, 차례마다 액션을 {settings.actions_per_turn}번 합니다. 여러 부대에 나눠 써도 되고,
        같은 액션이나 같은 부대를 되풀이해도 됩니다.
    takes: {player: player}
    says: {en: "{player} starts a turn.", ko: "{player}의 차례입니다."}
    tone: filler
    do: |
      turns += 1
      actions_left = settings.actions_per_turn
      while actions_left > 0:
        offer(act, player)
        actions_left -= 1
      for unit in army(player):
        unit.attacks = 0

  attack:
    name: {en: Combat, ko: 전투}
    text:
      en: >-
        The attacker rolls its dice for each figure that it has left, and each die with its symbol is a hit. The
        defender does not roll. It loses a figure for as many hits as its toughness; odd hits are lost. A unit with no
        figures is removed.
      ko: >-
        공격하는 부대는 남은 인원마다 한 명당 주사위 수만큼 굴리고, 자기 성공 그림이 나온 만큼 성공합니다. 상대는 굴리지
        않고, 내구력만큼의 성공마다 한 명을 잃으며 남는 성공은 사라집니다. 인원이 없는 부대는 전멸합니다.
    takes: {attacker: unit, defender: unit}
    do: |
      attacker.attacks += 1
      strike(attacker, defender, roll(battle, dice_for(attacker, defender)))
  strike:
    takes: {attacker: unit, defender: unit, dice: list of face}
    do: |
      wound(attacker, defender, count(dice where it in attacker.hits_on))
      check_endings()
      if panics(attacker, dice):
        flee(attacker, opposite(attacker.facing))
        check_endings()
  wound:
    takes: {attacker: unit, defender: unit, hits: number}
    do: lose_figures(defender, min(defender.figures, hits / defender.toughness))
  lose_figures:
    takes: {unit: unit, amount: number}
    says:
      en: "{if amount == 0}No loss to {unit.owner}'s {unit}{else}{unit.owner} loses {amount} of {unit.figures} {unit}{end}."
      ko: "{unit.owner}의 {unit}{if amount == 0}에 피해가 없습니다{else}이/가 {unit.figures}명 중 {amount}명을 잃습니다{end}."
    tone: loud
    do: |
      unit.figures -= amount
      if unit.figures == 0:
        destroy(unit)
  destroy:
    takes: {unit: unit}
    says: {en: "Destroyed: {unit.owner}'s {unit}.", ko: "{unit.owner}의 {unit}이/가 전멸합니다."}
    tone: recap
    do: move(unit, fallen)

  flee:
    name: {en: Panic, ko: 패닉}
    text:
      en: >-
        If every die shows panic, the attacker turns about and flees one square, and so does each friend in its way.
        A unit that would flee off the board, into an enemy or into its own king is destroyed. The king never panics.
      ko: >-
        주사위가 모두 패닉이면 공격한 부대는 뒤로 돌아 한 칸 달아나고, 그 길에 있는 아군도 함께 달아납니다.
        달아날 곳이 보드 밖이거나 적 또는 자기 왕이 있으면 전멸합니다. 왕은 패닉에 빠지지 않습니다.
    takes: {unit: unit, way: direction}
    says:
      en: "Panic! {unit.owner}'s {unit} must flee {way}."
      ko: "{unit.owner}의 {unit}이/가 패닉에 빠져 {way}으로/로 달아납니다."
    tone: loud
    do: |
      let cell = step(unit.cell, way)
      if not can_flee_to(unit, cell):
        return destroy(unit)
      if occupant(cell):
        flee(occupant(cell), way)
      unit.facing = way
      move(unit, cell)

windows:
  act:
    ask: {en: "Your action ({actions_left} left)", ko: "액션을 고르세요 ({actions_left}번 남음)"}
    may_pass: settings.may_pass
    actions:
      move:
        name: {en: Move, ko: 이동}
        text:
          en: Go straight ahead, as far as the unit's speed allows, never onto or over another unit.
          ko: 부대의 이동 거리 안에서 앞으로만 갑니다. 다른 부대가 있는 칸에 서거나 그 칸을 넘을 수 없습니다.
        choose:
          unit: army(player)
          to: path(unit)
        says: {en: "{player} moves {unit} to {to}.", ko: "{player}이/가 {unit}을/를 {to} 칸으로 옮깁니다."}
        do: move(unit, to)
      turn:
        name: {en: Turn, ko: 방향전환}
        text: {en: Face any other way., ko: 다른 방향을 보게 합니다.}
        choose:
          unit: army(player)
          way: directions where it != unit.facing
        says: {en: "{player} turns {unit} {way}.", ko: "{player}이/가 {unit}을/를 {way}으로/로 돌립니다."}
        do: unit.facing = way
      attack:
        name: {en: Attack, ko: 공격}
        text:
          en: Attack one enemy in the squares ahead that the unit reaches, whichever way it faces. Each unit attacks once a turn.
          ko: 앞쪽 사정거리 안의 적 하나를 공격합니다. 적의 방향은 상관없습니다. 한 부대는 한 차례에 한 번만 공격합니다.
        choose:
          unit: army(player)
          target: foes_in_reach(unit)
        requires:
          once_a_turn:
            that: unit.attacks == 0
            otherwise: {en: this unit has already attacked this turn, ko: 이 부대는 이번 차례에 이미 공격했습니다}
        says: {en: "{player} attacks {target} with {unit}.", ko: "{player}의 {unit}이/가 {target}을/를 공격합니다."}
        do: attack(unit, target)

endings:
  king_killed:
    name: {en: A king has fallen, ko: 왕 전사}
    text:
      en: A side loses at once when its king is dead.
      ko: 왕을 잃은 쪽이 그 즉시 집니다.
    when: any(king not in army(p) for p in players)
    winners: players where king in army(it)
  army_destroyed:
    name: {en: An army is destroyed, ko: 군대 전멸}
    text:
      en: A side loses at once when only its king is left, even through its own panic.
      ko: 왕만 남은 쪽이 그 즉시 집니다. 자기 부대의 패닉 때문이어도 마찬가지입니다.
    when: any(count(army(p)) == 1 for p in players)
    winners: players where count(army(it)) > 1
  turn_limit:
    name: {en: A draw, ko: 무승부}
    text: {en: "The game is drawn after {settings.turn_limit} turns.", ko: "{settings.turn_limit}차례가 지나면 비깁니다."}

invariants:
  one_unit_a_square: all(occupant(unit.cell) == unit for unit in pieces)
  figures_fit_the_unit: all(unit.figures >= 1 and unit.figures <= unit.entry.figures for unit in pieces)
  attacks_are_counted_afresh: all(unit.attacks == 0 for unit in pieces where it.owner != active)
  one_attack_a_turn:
    after: attack
    holds: attacker.attacks == 1
  both_kings_stand: not active or all(count(army(p) where it == king) == 1 for p in players)
  no_unit_is_lost:
    after: turn
    holds: count(pieces) + count(fallen) == count(players) * sum(count(setup.formation[row]) for row in setup.formation)

measures:
  turns:
    name: {en: Turns, ko: 진행한 차례}
    is: turns
  units_lost:
    name: {en: Units destroyed, ko: 전멸한 부대}
    is: count(fallen)

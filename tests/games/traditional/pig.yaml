format: 1
name: Pig
text: Roll as often as you dare, but a 1 loses the turn's points.
players: [2, 3, 4]
settings: {goal: 100}
dice:
  d6: [1, 2, 3, 4, 5, 6]
state: {turn_total: 0, rolling: no}
kinds:
  player:
    has: {score: 0}
rules:
  game: |
    while yes:
      for player in players:
        turn(player)
        check_endings()
  turn:
    name: A turn
    text: Roll until you hold or roll a 1.
    takes: {player: player}
    do: |
      turn_total = 0
      rolling = yes
      while rolling:
        offer(turn, player)
windows:
  turn:
    ask: You have {turn_total} this turn. Roll or hold?
    may_pass: no
    actions:
      roll:
        text: Roll the die. A 1 ends your turn with nothing, and any other number is added.
        do: |
          let die = sum(roll(d6, 1))
          if die == 1:
            turn_total = 0
            rolling = no
          else:
            turn_total += die
      hold:
        text: Add the turn's total to your score.
        requires:
          rolled: {that: turn_total > 0, otherwise: you must roll first}
        says: "{player} banks {turn_total}."
        do: |
          player.score += turn_total
          turn_total = 0
          rolling = no
endings:
  goal:
    text: The first to {settings.goal} wins.
    when: any(p.score >= settings.goal for p in players)
    winners: players where it.score >= settings.goal
invariants:
  never_one: turn_total != 1
  no_debt: all(p.score >= 0 for p in players)
examples:
  holding_banks:
    dice: [4, 5]
    play: [p1 roll, p1 roll, p1 hold]
    expect: p1.score == 9
    asked: p2
  one_loses:
    dice: [6, 1]
    play: [p1 roll, p1 roll]
    expect: p1.score == 0 and turn_total == 0
    asked: p2
  winning:
    given: {p1: {score: 97}}
    dice: [3]
    play: [p1 roll, p1 hold]
    winners: [p1]
display:
  status:
    total: {name: This turn, show: "{turn_total}"}

format: 1
name: 금 모으기
text: 카드를 내서 금을 모읍니다. 금이 가장 많은 사람이 이깁니다.
players: [2, 3, 4]
settings: {goal: 20, hand_size: 3}
dice: {die: [1, 2, 3, 4, 5, 6]}
names: {gold: 금, goal: 목표, hand_size: 처음 손패, cards: 카드, die: 주사위}

kinds:  # 구성물의 종류와, 종류마다 기록하는 수치입니다.
  player: {has: {gold: 0}}
  card: {name: 카드, starts_in: deck, used_from: hand}

zones:  # 구성물이 놓이는 곳과, 그곳을 볼 수 있는 사람입니다.
  deck: {name: 더미, holds: card, pile: yes, seen_by: nobody}
  hand: {name: 손패, holds: card, per: player, seen_by: owner}
  discards: {name: 버린 카드, holds: card, pile: yes, seen_by: everyone}

cards:  # 새 카드를 만들려면 하나를 복사해서 id를 바꾸세요.
  nugget:
    name: 금덩이
    text: 주사위를 굴려 나온 수만큼 금을 얻습니다.
    copies: 24
    cost: move(this, discards)
    during:
      play: gain(player, sum(roll(die, 1)))
  thief:
    name: 도둑
    text: 다른 사람의 금을 2개 빼앗습니다.
    copies: 12
    cost: move(this, discards)
    during:
      play:
        target: players where it != player and it.gold >= 2
        do: steal(player, target)

windows:  # 행동할 수 있는 기회입니다. 카드는 `during` 아래에 언제 쓰는지 적습니다.
  play: {ask: "어느 카드를 낼까요?", pass: 내지 않기}

rules:
  game:  # 게임은 여기서 시작합니다. 규칙의 `text`는 `ruleplay manual`의 설명서에 실립니다.
    name: 준비와 차례
    text: 카드를 {settings.hand_size}장씩 나눠 줍니다. 돌아가며 카드를 한 장 가져오고 한 장 냅니다. 차례는 모두에게 똑같이 돌아갑니다.
    do: |
      shuffle(deck)
      for player in players:
        move(take(deck, settings.hand_size), player.hand)
      while yes:
        for player in players:
          move(take(deck, 1), player.hand)
          offer(play, player)
        check_endings()
  gain:
    takes: {player: player, amount: number}
    says: "{player}이/가 금을 {amount}개 얻습니다."
    do: player.gold += amount
  steal:
    takes: {player: player, victim: player}
    says: "{player}이/가 {victim}의 금을 2개 빼앗습니다."
    do: |
      victim.gold -= 2
      player.gold += 2

endings:
  richest:
    name: 금이 가장 많은 사람 승리
    text: 누군가 금을 {settings.goal}개 모으거나 더미가 떨어지면, 그 라운드까지 하고 끝납니다.
    when: not deck or any(p.gold >= settings.goal for p in players)
    score: player.gold

advice:  # 봇이 각 수를 얼마나 좋아하는지 나타내는 점수입니다. 내지 않기는 0점입니다.
  rate:
    play:
      nugget: 10
      thief: 5 if target.gold > player.gold else 1

invariants:  # 언제나 지켜져야 하는 조건입니다. `ruleplay test`가 여러 판을 해 보며 확인합니다.
  nobody_is_in_debt: all(p.gold >= 0 for p in players)

examples:  # 짧은 예시입니다. 이것도 `ruleplay test`가 확인합니다.
  a_thief_takes_gold:
    given: {p1: {hand: [thief]}, p2: {gold: 3}}
    start: offer(play, p1)
    play: [p1 thief p2]
    expect: p1.gold == 2 and p2.gold == 1

rulings:
  board_size:
    en: "From published reviews: the board is 9 by 8. Some differ, so the size can be changed and the armies stay centred."
    ko: "공개된 리뷰를 따름: 보드는 9×8입니다. 다르게 적은 곳도 있어 크기를 바꿀 수 있으며, 진영은 늘 가운데에 놓입니다."
  opening_ties:
    en: "Our ruling: a tie for the first turn is rolled again."
    ko: "자체 판정: 선을 정할 때 비기면 다시 굴립니다."
  passing:
    en: "Our ruling: an action cannot be passed, unless the setting allows it."
    ko: "자체 판정: 설정에서 허용하지 않으면 액션을 넘길 수 없습니다."
  the_king_rides:
    en: "From published reviews: the king moves, rolls and hits as a knight does."
    ko: "공개된 리뷰를 따름: 왕은 기사와 똑같이 이동하고, 주사위를 굴리고, 도끼로 성공합니다."
  turning:
    en: "From published reviews: one action turns a unit to any other facing."
    ko: "공개된 리뷰를 따름: 액션 한 번으로 어느 방향으로든 돌 수 있습니다."
  arrows:
    en: "Our ruling: nothing blocks arrows."
    ko: "자체 판정: 화살은 무엇에도 가로막히지 않습니다."
  one_attack:
    en: "From published reviews: the limit of one attack a unit lasts for a turn."
    ko: "공개된 리뷰를 따름: 부대당 공격 한 번이라는 제한은 차례마다 새로 셉니다."
  odd_hits:
    en: "From published reviews: the hits that kill a knight or king must come in one attack."
    ko: "공개된 리뷰를 따름: 기사나 왕을 잡는 성공은 한 번의 공격에서 나와야 합니다."
  panic_spreads:
    en: "Our ruling: a whole line faces and moves the way that the first unit flees. If it is blocked, only the last is destroyed."
    ko: "자체 판정: 패닉이 옮은 부대는 모두 첫 부대와 같은 방향으로 달아납니다. 길이 막히면 맨 끝 부대만 전멸합니다."
  panic_passes:
    en: "Our ruling: panic has no lasting effect. The attack is spent, and a remaining action may still be used."
    ko: "자체 판정: 패닉의 효과는 남지 않습니다. 공격은 쓴 것으로 치고, 남은 액션은 쓸 수 있습니다."
  draws:
    en: "Our ruling: a game that reaches the turn limit is a draw."
    ko: "자체 판정: 차례 제한에 이르면 무승부입니다."

extends: hex
name: {en: Swap, ko: 스왑 규칙}
text:
  en: >-
    White may answer the first stone by taking it over: it is replaced with a white stone on the mirrored hex, where
    file and rank change places. Then Black plays.
  ko: >-
    백은 첫 수를 두는 대신 흑의 첫 돌을 가져올 수 있습니다. 그 돌을 치우고 가로와 세로를 맞바꾼 칸에 백돌을 놓은 뒤, 흑이
    이어서 둡니다.

add:
  hooks.swap:
    name: {en: Swap, ko: 스왑 규칙}
    before:
      turn:
        when: player == p2 and count(pieces) == 1
        do: |
          let opening = first(pieces).cell
          if choose(player, [yes, no], take_over, opening):
            move(first(pieces), box)
            place(player, cell(opening.rank, opening.file))
            stop
    questions:
      take_over:
        takes: {opening: cell}
        says: {en: "Does {player} take over the stone? {choice}", ko: "{player}이/가 첫 돌을 가져올까요? {choice}"}
        ask: {en: "Take over the stone on {opening}?", ko: "{opening}의 돌을 가져올까요?"}
  advice.rate.take_over: 1 if choice == (gap(opening, middle) <= settings.size / 3) else 0

examples:
  white_takes_over_the_first_stone:
    play: [p1 c2, p2 yes]
    asked: p1
    expect: occupant(b3) == white and count(pieces) == 1
  white_may_play_on_and_is_asked_only_once:
    play: [p1 c2, p2 no, p2 b3, p1 a1, p2 a2]
    expect: occupant(c2) == black and count(pieces) == 4

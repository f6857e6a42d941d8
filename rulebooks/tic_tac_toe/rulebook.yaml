format: 1
name: {en: Tic-tac-toe, ko: 틱택토}
text: {en: Take turns to mark a square. Three in a line wins., ko: 번갈아 빈칸에 표시해 세 칸을 한 줄로 이으면 이깁니다.}
players: 2
include: [examples.yaml]
board: {files: 3, ranks: 3}
names: {marks: {en: Marks, ko: 표시}}

kinds:
  mark: {name: {en: a mark, ko: 표시}, on_board: yes, copies: 5}
marks:
  cross: {name: {en: Cross, ko: 가위표}, symbol: X}
  nought: {name: {en: Nought, ko: 동그라미}, symbol: O}

rules:
  game: |
    while yes:
      turn(p1, cross)
      turn(p2, nought)
  turn:
    name: {en: A turn, ko: 차례}
    text:
      en: Cross starts. Put your mark on any empty square.
      ko: 가위표가 먼저 합니다. 빈칸 하나에 자기 표시를 합니다.
    takes: {player: player, sign: mark entry}
    do: |
      let mark = spare(sign)
      mark.owner = player
      move(mark, choose(player, cells where not occupant(it), which_square))
      if any(all(occupant(cell) == sign for cell in line) for line in lines(3)):
        end(three_in_a_line, player)
      if count(pieces) == count(cells):
        end(draw)

questions:
  which_square: {en: Mark which square?, ko: 어느 칸에 표시할까요?}
endings:
  three_in_a_line:
    name: {en: Three in a line, ko: 한 줄 완성}
    text: {en: "Three of your marks across, down or diagonally win.", ko: "가로, 세로, 대각선 중 한 줄을 채운 사람이 이깁니다."}
  draw:
    name: {en: A draw, ko: 무승부}
    text: {en: The board is full and nobody has a line., ko: 줄을 만든 사람 없이 칸이 다 찼습니다.}

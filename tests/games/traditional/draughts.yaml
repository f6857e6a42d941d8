format: 1
name: Small draughts
text: Draughts on six by six. Capturing is compulsory.
players: 2
board:
  files: 6
  ranks: 6
  diagonals: yes
  map: |
    .#.#.#
    #.#.#.
    .#.#.#
    #.#.#.
    .#.#.#
    #.#.#.
  legend: {.: light, "#": dark}
settings: {quiet_limit: 40}
state: {quiet: 0, jumper: piece}
kinds:
  piece: {on_board: yes, copies: 12}
pieces:
  man: {name: Man, symbol: m, text: Moves diagonally forward.}
  king: {name: King, symbol: K, text: Moves diagonally either way.}
values:
  army:
    takes: {player: player}
    is: pieces where it.owner == player
  ways:
    takes: {piece: piece}
    is: "[northeast, northwest, southeast, southwest] if piece == king else [northeast, northwest] if piece.owner == p1 else [southeast, southwest]"
  steps:
    takes: {piece: piece}
    is: (step(piece.cell, way) for way in ways(piece)) where it and not occupant(it)
  jumps:
    takes: {piece: piece}
    is: (step(piece.cell, way, 2) for way in ways(piece) if step(piece.cell, way, 2) and not occupant(step(piece.cell, way, 2)) and occupant(step(piece.cell, way)) and occupant(step(piece.cell, way)).owner != piece.owner)
rules:
  game: |
    set_up()
    while yes:
      for player in players:
        turn(player)
  set_up:
    text: Each side puts six men on the dark squares of its two nearest rows.
    do: |
      for square in cells where it.terrain == dark and it.rank not in [3, 4]:
        place(man, p1 if square.rank < 3 else p2, square)
  place:
    takes: {sort: piece entry, player: player, square: cell}
    do: |
      let piece = spare(sort)
      piece.owner = player
      move(piece, square)
  turn:
    text: Move or jump. A man who reaches the far row is crowned, which ends the turn.
    takes: {player: player}
    do: |
      if not any(steps(p) or jumps(p) for p in army(player)):
        end(stuck, players where it != player)
      if quiet >= settings.quiet_limit:
        end(draw)
      offer(turn, player)
      while jumper:
        offer(turn, player)
  crown:
    takes: {piece: piece}
    do: |
      if piece == man and piece.cell.rank == (6 if piece.owner == p1 else 1):
        let square = piece.cell
        move(piece, box)
        place(king, piece.owner, square)
windows:
  turn:
    ask: Your move.
    may_pass: no
    actions:
      move:
        text: Go one square diagonally.
        choose: {piece: army(player), to: steps(piece)}
        requires:
          must_capture: {that: not any(jumps(p) for p in army(player)), otherwise: you must capture}
        do: |
          quiet = quiet + 1 if piece == king else 0
          move(piece, to)
          crown(piece)
      jump:
        text: Jump an enemy and remove it. Go on jumping while you can.
        choose: {piece: army(player), to: jumps(piece)}
        requires:
          same_piece: not jumper or piece == jumper
        do: |
          move(occupant(cell((piece.cell.file + to.file) / 2, (piece.cell.rank + to.rank) / 2)), box)
          move(piece, to)
          quiet = 0
          crown(piece)
          jumper = piece if piece.cell and jumps(piece) else none
endings:
  stuck: {text: A player who cannot move loses.}
  draw: {text: "Drawn after {settings.quiet_limit} king moves without a capture."}
invariants:
  on_dark: all(p.cell.terrain == dark for p in pieces)
  six_at_most: all(count(army(p)) <= 6 for p in players)
example_defaults:
  start: turn(p1)
examples:
  must_capture:
    given: {a1: {is: man, owner: p1}, b2: {is: man, owner: p2}, e1: {is: man, owner: p1}}
    refused: {p1 move e1 f2: must_capture}
  double_jump:
    given: {a1: {is: man, owner: p1}, b2: {is: man, owner: p2}, d4: {is: man, owner: p2}}
    play: [p1 jump a1 c3, p1 jump c3 e5]
    expect: not army(p2)
  crowning:
    given: {a5: {is: man, owner: p1}, f4: {is: man, owner: p2}}
    play: [p1 move a5 b6]
    expect: occupant(b6) == king and occupant(b6).owner == p1
  a_long_quiet_spell_is_a_draw:
    given: {quiet: 40, a1: {is: king, owner: p1}, f6: {is: king, owner: p2}}
    ending: draw

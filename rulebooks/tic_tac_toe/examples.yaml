invariants:
  turns_alternate: count(pieces where it == cross) - count(pieces where it == nought) in [0, 1]

examples:
  a_diagonal_wins:
    play: [p1 a1, p2 a2, p1 b2, p2 a3, p1 c3]
    ending: three_in_a_line
    winners: [p1]
    expect: occupant(b2) == cross and occupant(a2) == nought
  a_full_board_is_a_draw:
    play: [p1 b2, p2 a1, p1 a3, p2 c1, p1 b1, p2 b3, p1 a2, p2 c2, p1 c3]
    ending: draw

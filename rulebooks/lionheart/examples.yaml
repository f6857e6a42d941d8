# Every example starts on p1's turn, with a king and one infantry a side out of the way in the corners.
example_defaults:
  stage: |
    enlist(spare(king), p1, a1)
    enlist(spare(infantry), p1, b1)
    enlist(spare(king), p2, i8)
    enlist(spare(infantry), p2, h8)
    active = p1
  start: turn(p1)

examples:
  infantry_step_one_square:
    given:
      e4: {is: infantry, owner: p1, facing: north}
    play: [p1 move e4 e5]
    expect: occupant(e5) == infantry

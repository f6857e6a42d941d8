example_defaults:
  start: turn(p1)

# How bots play. They take the option with the highest rating.
advice:
  # For each figure.
  worth: {otherwise: 4, archer: 5, knight: 14, king: 150}

  rate:
    act:
      # Strike what is worth most, keep the king out of reach, and otherwise march on the other king.
      attack: >-
        -1 if blow(unit, target) == 0
        else 20 + blow(unit, target) + (peril_now(my_king) / 2 if target in menaces(my_king.cell) else 0)
      move: >-
        10 + promise(unit, to, unit.facing) + safety_gained(unit, to)
        + (-3 if unit == my_king else 6 if progress(unit, to) > 0 else -3)
      # A turn that gains nothing is a last resort, and one that shows the enemy a back is the very last.
      turn: >-
        10 + gain_by_turning(unit, way) if gain_by_turning(unit, way) > 0
        else -15 + promise(unit, unit.cell, way) + min(0, outlook(unit, way) - outlook(unit, unit.facing))

  standing: >-
    50 + (sum(unit.figures * unit.worth for unit in army(player))
    - sum(unit.figures * unit.worth for unit in army(opponent(player)))) / 4

  values:
    foes: army(opponent(me))
    my_king: first(army(me) where it == king)
    their_king: first(foes where it == king)

    # What an attack is expected to destroy, in sixths: an axe shows on three faces of the die, an arrow on two.
    blow:
      takes: {attacker: unit, defender: unit}
      is: >-
        defender.worth * min(6 * defender.figures, max(0,
        dice_for(attacker, defender) * (2 * count(attacker.hits_on) + (1 if axe in attacker.hits_on else 0))
        - 3 * (defender.toughness - 1)) / defender.toughness)
    # The best attack that a unit would have from a cell.
    opening:
      takes: {unit: unit, cell: cell, way: direction}
      is: >-
        max([0] + [blow(unit, foe) for foe in occupants(cells_ahead(cell, way, unit.range, unit.spread))
        if foe.owner != me])
    # An opening is worth most when there is an action left to use it.
    promise:
      takes: {unit: unit, cell: cell, way: direction}
      is: >-
        opening(unit, cell, way) * 2 / 3 if actions_left > 1 and unit.attacks == 0
        else (opening(unit, cell, way) - opening(unit, unit.cell, unit.facing)) / 8

    # The cells that a unit could attack after one move or turn, on an empty board.
    sweep:
      takes: {cell: cell, way: direction, speed: number, range: number, spread: number}
      is: >-
        cells_ahead(cell, way, speed + range, spread)
        + [near for other in directions if other != way for near in cells_ahead(cell, other, range, spread)]
    menaces:
      takes: {cell: cell}
      is: foes where cell in sweep(it.cell, it.facing, it.speed, it.range, it.spread)
    # What a unit on a cell stands to lose next turn, once `mover` has gone `to` its new cell.
    peril:
      takes: {unit: unit, cell: cell, mover: unit, to: cell}
      is: >-
        sum(blow(foe, unit) for foe in menaces(cell)
        if all(between != to and occupant(between) in [none, mover]
        for between in cells_ahead(foe.cell, foe.facing, gap(foe.cell, cell) - foe.range)))
    peril_now:
      takes: {unit: unit}
      is: peril(unit, unit.cell, none, none)
    safety_gained:
      takes: {unit: unit, to: cell}
      is: >-
        peril_now(unit) - peril(unit, to, unit, to) if unit == my_king
        else peril_now(my_king) - peril(my_king, my_king.cell, unit, to)
        + (peril_now(unit) - peril(unit, to, unit, to)) * caution / 100
    # Armies that only wait for each other grow bolder.
    caution: max(0, 30 - turns / 3)

    # Where a unit could go after turning. A variant that changes `path` should change this too.
    lane:
      takes: {start: cell, way: direction, depth: number}
      is: open_cells(start, way, depth)
    progress:
      takes: {unit: unit, to: cell}
      is: gap(unit.cell, their_king.cell) - gap(to, their_king.cell)
    can_advance:
      takes: {unit: unit, way: direction}
      is: any(progress(unit, to) > 0 for to in lane(unit.cell, way, 1))
    # Whether the nearest enemies lie that way, beside the unit or behind it.
    outlook:
      takes: {unit: unit, way: direction}
      is: >-
        -20 if not step(unit.cell, way)
        else 8 * (min(gap(unit.cell, foe.cell) for foe in foes) - min(gap(step(unit.cell, way), foe.cell) for foe in foes))
    gain_by_turning:
      takes: {unit: unit, way: direction}
      is: >-
        promise(unit, unit.cell, way)
        + ((escape(way) * 3 / 4 - 3 if actions_left > 1 and peril_now(unit) > 0 else -3) if unit == my_king
        else -4 if can_advance(unit, unit.facing) else 3 if goes_on(unit, way) else 0)
    goes_on:
      takes: {unit: unit, way: direction}
      is: >-
        any(progress(unit, to) > 0 and (actions_left == 1 or safety_gained(unit, to) >= 0)
        for to in lane(unit.cell, way, 1))
    escape:
      takes: {way: direction}
      is: max([0] + [safety_gained(my_king, to) for to in lane(my_king.cell, way, my_king.speed)])

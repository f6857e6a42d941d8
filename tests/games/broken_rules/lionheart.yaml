# Each rule in words, a variant that breaks it, and the example that must then fail. See bang.yaml for `rewrite`.

# Setup
The board is nine by eight:
  change: {board.files: 11}
  fails: the_board_is_nine_by_eight
The formation has the knights beside the king:
  change: {setup.formation.1: [knight, archer, king, archer, knight]}
  fails: the_armies_take_up_the_formation
Archers have four figures:
  change: {units.archer.figures: 3}
  fails: foot_units_have_four_figures_knights_two_and_the_king_one
All face the enemy:
  change: {values.forward.is: north}
  fails: the_armies_face_each_other
More axes starts:
  rewrite: {rules.opening_roll.do: [axe, arrow]}
  fails: more_axes_on_four_dice_starts
A tie is rolled again:
  rewrite: {rules.set_up.do: [while, if]}
  fails: a_tie_for_the_first_turn_is_rolled_again

# A turn
A turn is two actions:
  change: {settings.actions_per_turn: 3}
  fails: a_turn_is_two_actions_and_then_the_other_side_plays
There is no pass:
  change: {settings.may_pass: yes}
  fails: an_action_cannot_be_passed
Infantry go one square:
  change: {units.infantry.speed: 2}
  fails: infantry_step_one_square_straight_ahead
Knights go any distance:
  change: {units.knight.speed: 3}
  fails: knights_ride_any_distance
The king goes any distance:
  change: {units.king.speed: 1}
  fails: the_king_rides_any_distance
Nobody moves over another:
  change: {values.path.is: "cells_ahead(unit.cell, unit.facing, unit.speed) where not occupant(it)"}
  fails: nobody_moves_onto_or_over_an_enemy
One action turns a unit any way:
  rewrite: {windows.act.actions.turn.choose.way: [unit.facing, unit.facing and it != opposite(unit.facing)]}
  fails: one_action_turns_a_unit_to_any_other_facing
A unit attacks directly in front:
  change: {units.infantry.spread: 1}
  fails: a_unit_attacks_only_the_enemy_directly_in_front
Archers reach the whole block:
  change: {units.archer.range: 2}
  fails: archers_reach_the_corners_of_the_block_ahead
Archers reach no further than the block:
  change: {units.archer.spread: 2}
  fails: archers_reach_nothing_outside_the_block
Nothing blocks arrows:
  add: {windows.act.actions.attack.requires.clear: target == first(foes_in_reach(unit))}
  fails: arrows_fly_over_friend_and_enemy
The target's facing does not matter:
  add: {windows.act.actions.attack.requires.face_to_face: target.facing == opposite(unit.facing)}
  fails: the_targets_facing_does_not_matter
A unit attacks once a turn:
  remove: [windows.act.actions.attack.requires]
  fails: one_hit_leaves_two_of_three_and_the_attacker_is_done
The limit on attacks lasts only a turn:
  rewrite: {rules.turn.do: [unit.attacks = 0, nothing]}
  fails: a_unit_attacks_again_in_its_next_turn

# Combat
Dice are rolled for the figures that are left:
  rewrite: {values.dice_for.is: [attacker.figures, attacker.entry.figures]}
  fails: infantry_roll_a_die_a_figure_and_hit_on_axes
Knights roll two dice a figure:
  change: {units.knight.dice_each: 1}
  fails: knights_roll_two_dice_a_figure_and_hit_on_axes
Archers hit on arrows:
  change: {units.archer.hits_on: [axe]}
  fails: archers_roll_a_die_a_figure_and_hit_on_arrows
The king hits on axes:
  change: {units.king.hits_on: [arrow]}
  fails: the_king_rolls_two_dice_and_hits_on_axes
One hit removes an archer:
  change: {units.archer.toughness: 2}
  fails: three_hits_wipe_out_three_archers
A knight takes two hits:
  change: {units.knight.toughness: 1}
  fails: one_hit_on_knights_does_nothing
The king takes two hits in one attack:
  change: {units.king.toughness: 1}
  fails: hits_from_two_attacks_do_not_add_up
Odd hits are lost:
  rewrite: {rules.wound.do: [hits /, (hits + 1) /]}
  fails: three_hits_kill_one_knight

# Panic
A panicked unit turns about:
  rewrite: {rules.flee.do: [unit.facing = way, nothing]}
  fails: a_unit_that_rolls_only_panic_turns_about_and_flees
Panic needs every die:
  rewrite: {values.panics.is: [all(, any(]}
  fails: one_other_face_keeps_a_unit_steady
The king never panics:
  change: {units.king.steadfast: no}
  fails: the_king_never_panics
Fleeing off the board destroys a unit:
  rewrite: {rules.flee.do: [return destroy(unit), return]}
  fails: a_unit_that_flees_off_the_board_is_destroyed
Fleeing into an enemy destroys a unit:
  rewrite: {values.can_flee_to.is: [other.owner == unit.owner, yes]}
  fails: a_unit_that_flees_into_an_enemy_is_destroyed
Fleeing into its own king destroys a unit:
  rewrite: {values.can_flee_to.is: [not other.steadfast, yes]}
  fails: a_unit_that_flees_into_its_own_king_is_destroyed
A whole line flees the same way:
  rewrite: {rules.flee.do: ["flee(occupant(cell), way)", "flee(occupant(cell), opposite(occupant(cell).facing))"]}
  fails: panic_spreads_down_the_line_and_all_flee_the_same_way
Only the last of a blocked line is destroyed:
  change: {values.can_flee_to.is: cell and not occupant(cell)}
  fails: only_the_last_of_a_blocked_line_is_destroyed
Panic leaves the remaining action:
  add: {hooks.rout: {after: {flee: actions_left = 0}}}
  fails: a_unit_that_has_fled_may_take_the_remaining_action
A panicked attack is spent:
  add: {hooks.refund: {after: {flee: unit.attacks = 0}}}
  fails: a_panicked_attack_is_spent

# The end
The side whose king is dead loses:
  rewrite: {endings.king_killed.winners: [king in, king not in]}
  fails: two_hits_kill_the_king_and_win_at_once
A king alone loses:
  remove: [endings.army_destroyed]
  fails: a_king_left_alone_loses
A side can lose by its own panic:
  rewrite: {rules.strike.do: ["  check_endings()", "  nothing"]}
  fails: a_side_can_lose_by_its_own_panic
The game is drawn after two thousand turns:
  change: {settings.turn_limit: 2001}
  fails: the_game_is_drawn_after_two_thousand_turns

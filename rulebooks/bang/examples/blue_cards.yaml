examples:
  # Mustang and Scope

  a_mustang_puts_its_owner_out_of_reach:
    given:
      p1: {hand: [bang]}
      p2: {table: [mustang]}
    refused: {p1 bang p2: in_reach}
    expect: distance(p1, p2) == 2 and distance(p2, p1) == 1
  a_scope_brings_everyone_closer_to_its_owner:
    given:
      p1: {hand: [scope]}
    play: [p1 scope]
    expect: distance(p1, p3) == 1 and distance(p3, p1) == 2
  distance_is_never_below_one:
    given:
      p1: {table: [scope]}
    expect: distance(p1, p2) == 1
  a_scope_cancels_a_neighbours_mustang:
    given:
      p1: {table: [scope]}
      p2: {table: [mustang]}
    expect: distance(p1, p2) == 1
  a_blue_card_does_nothing_in_the_hand:
    given:
      p2: {hand: [mustang]}
    expect: distance(p1, p2) == 1
  nobody_has_two_cards_of_one_name_in_play:
    given:
      p1: {hand: [mustang], table: [mustang]}
    refused: {p1 mustang: not_twice}

  # Weapons

  a_volcanic_reaches_one:
    given: {p1: {table: [volcanic]}}
    expect: reach(p1) == 1
  a_schofield_reaches_two:
    given: {p1: {table: [schofield]}}
    expect: reach(p1) == 2 and reach(p2) == 1
  a_remington_reaches_three:
    given: {p1: {table: [remington]}}
    expect: reach(p1) == 3
  a_rev_carabine_reaches_four:
    given: {p1: {table: [rev_carabine]}}
    expect: reach(p1) == 4
  a_winchester_reaches_five:
    given: {p1: {table: [winchester]}}
    expect: reach(p1) == 5
  a_weapon_changes_reach_and_not_distance:
    players: 6
    given:
      p1: {hand: [schofield, bang]}
    play: [p1 schofield]
    options: [bang p2, bang p3, bang p5, bang p6, pass]
    expect: distance(p1, p3) == 2
  a_new_weapon_discards_the_old_one:
    given:
      p1: {hand: [schofield], table: [remington]}
    play: [p1 schofield]
    expect: reach(p1) == 2 and top(discard_pile) == remington
  a_weapon_does_not_replace_one_of_the_same_name:
    given:
      p1: {hand: [schofield], table: [schofield]}
    refused: {p1 schofield: not_twice}
  a_volcanic_fires_without_limit:
    given:
      p1: {hand: [bang, bang, bang], table: [volcanic]}
    play: [p1 bang p2, p1 bang p2, p1 bang p5]
    expect: p2.life == 2 and p5.life == 3
  swapping_a_volcanic_away_ends_the_shooting:
    given:
      p1: {hand: [bang, bang, schofield], table: [volcanic]}
    play: [p1 bang p2, p1 schofield]
    refused: {p1 bang p2: one_a_turn}

  # Barrel

  a_heart_behind_a_barrel_cancels_the_shot_unasked:
    given:
      p1: {hand: [bang]}
      p2: {hand: [missed], table: [barrel]}
      deck: [bang_AH]
    play: [p1 bang p2]
    asked: p1
    expect: p2.life == 4 and missed in p2.hand
  a_barrel_is_checked_once_and_then_a_missed_may_follow:
    given:
      p1: {hand: [bang]}
      p2: {hand: [missed], table: [barrel]}
      deck: [bang_AD, bang_AH]
    play: [p1 bang p2, p2 missed]
    expect: p2.life == 4 and top(deck) == bang
  a_barrel_shelters_only_its_owner:
    given:
      p1: {hand: [bang]}
      p5: {table: [barrel]}
      deck: [bang_AH]
    play: [p1 bang p2]
    expect: p2.life == 3
  two_shots_at_a_barrel_are_two_checks:
    given:
      p1: {hand: [bang, bang], table: [volcanic]}
      p2: {table: [barrel]}
      deck: [bang_AH, bang_2C]
    play: [p1 bang p2, p1 bang p2]
    expect: p2.life == 3 and count(discard_pile) == 4

  # Jail

  jail_goes_on_any_other_player_at_any_distance:
    given:
      p2: {hand: [jail]}
    start: play_phase(p2)
    options: [jail p3, jail p4, jail p5, pass]
  the_sheriff_cannot_be_jailed:
    given:
      p2: {hand: [jail]}
    start: play_phase(p2)
    refused: {p2 jail p1: not_the_sheriff}
  nobody_is_jailed_twice:
    given:
      p1: {hand: [jail, jail]}
    play: [p1 jail p3]
    refused: {p1 jail p3: not_twice}
  a_heart_opens_the_jail:
    given:
      p2: {table: [jail]}
      deck: [bang_AH]
    start: turn(p2)
    asked: p2
    expect: count(p2.hand) == 2 and not p2.table
  without_a_heart_the_whole_turn_is_lost_discarding_too:
    given:
      p2: {life: 1, hand: [bang, bang, bang], table: [jail]}
      deck: [bang_AD]
    start: turn(p2)
    asked: nobody
    expect: count(p2.hand) == 3 and not p2.table
  the_jail_is_discarded_after_the_check_card:
    given:
      p2: {table: [jail]}
      deck: [bang_2C]
    start: turn(p2)
    expect: count(discard_pile) == 2 and top(discard_pile) == jail
  a_jailed_player_defends_as_usual:
    given:
      p1: {hand: [bang]}
      p2: {hand: [missed], table: [jail]}
    play: [p1 bang p2, p2 missed]
    expect: p2.life == 4 and jail in p2.table

  # Dynamite

  dynamite_is_played_on_oneself_and_waits_for_the_next_turn:
    given:
      p1: {hand: [dynamite]}
    play: [p1 dynamite]
    expect: dynamite in p1.table and not discard_pile
  dynamite_explodes_on_the_two_of_spades:
    given:
      p1: {table: [dynamite]}
      deck: [missed_2S]
    start: turn(p1)
    asked: p1
    expect: p1.life == 1 and dynamite in discard_pile and count(p1.hand) == 2
  dynamite_explodes_on_the_nine_of_spades:
    given:
      p1: {table: [dynamite]}
      deck: [stagecoach]
    start: turn(p1)
    asked: p1
    expect: first(discard_pile).rank == 9 and p1.life == 1
  dynamite_passes_on_the_ten_of_spades:
    given:
      p1: {table: [dynamite]}
      deck: [volcanic_10S]
    start: turn(p1)
    asked: p1
    expect: p1.life == 4 and dynamite in p2.table
  dynamite_passes_on_the_ace_of_spades:
    given:
      p1: {table: [dynamite]}
      deck: [bang_AS]
    start: turn(p1)
    asked: p1
    expect: p1.life == 4 and dynamite in p2.table
  dynamite_passes_over_the_dead_on_any_other_suit:
    given:
      p1: {table: [dynamite]}
      p2: {alive: no, life: 0}
      deck: [bang_2C]
    start: turn(p1)
    asked: p1
    expect: p1.life == 4 and dynamite in p3.table
  dynamite_is_checked_before_jail:
    given:
      p2: {table: [jail, dynamite]}
      deck: [missed_2S, bang_AH]
    start: turn(p2)
    asked: p2
    expect: p2.life == 1 and count(p2.hand) == 2

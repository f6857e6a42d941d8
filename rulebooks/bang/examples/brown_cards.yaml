examples:
  # BANG! and Missed!

  a_bang_costs_one_life:
    given:
      p1: {hand: [bang]}
    play: [p1 bang p2]
    expect: p2.life == 3
  one_bang_a_turn:
    given:
      p1: {hand: [bang, bang]}
    play: [p1 bang p2]
    refused: {p1 bang p5: one_a_turn}
  a_cancelled_bang_still_counts:
    given:
      p1: {hand: [bang, bang]}
      p2: {hand: [missed]}
    play: [p1 bang p2, p2 missed]
    refused: {p1 bang p2: one_a_turn}
  a_new_turn_allows_another_bang:
    given:
      p1: {shots: 1, hand: [bang]}
    start: pass_to(p1)
    play: [p1 bang p2]
    expect: p2.life == 3
  a_missed_cancels_a_shot_even_as_the_last_card:
    given:
      p1: {hand: [bang]}
      p2: {hand: [missed]}
    play: [p1 bang p2, p2 missed]
    expect: p2.life == 4 and top(discard_pile) == missed
  a_missed_may_be_kept:
    given:
      p1: {hand: [bang]}
      p2: {hand: [missed]}
    play: [p1 bang p2, p2 pass]
    expect: p2.life == 3 and missed in p2.hand
  a_missed_is_no_use_in_your_own_turn:
    given:
      p1: {hand: [missed]}
    asked: p1
    options: [pass]

  # Gatling and Indians!

  a_gatling_shoots_every_other_player_clockwise:
    given:
      p2: {hand: [missed]}
      p3: {hand: [gatling]}
      p4: {hand: [missed]}
    start: play_phase(p3)
    play: [p3 gatling, p4 missed, p2 pass]
    expect: "[p.life for p in players] == [3, 3, 4, 4, 3]"
  a_barrel_helps_against_a_gatling:
    given:
      p1: {hand: [gatling]}
      p3: {table: [barrel]}
      deck: [bang_AH]
    play: [p1 gatling]
    expect: p2.life == 3 and p3.life == 4
  indians_cost_everyone_else_a_bang_or_a_life:
    given:
      p2: {hand: [bang]}
      p3: {hand: [indians]}
      p4: {hand: [bang]}
    start: play_phase(p3)
    play: [p3 indians, p4 bang, p2 bang]
    expect: "[p.life for p in players] == [3, 4, 4, 4, 3]"
  a_bang_may_be_kept_from_the_indians:
    given:
      p1: {hand: [indians]}
      p2: {hand: [bang]}
    play: [p1 indians, p2 pass]
    expect: p2.life == 3 and bang in p2.hand
  neither_missed_nor_barrel_helps_against_indians:
    given:
      p1: {hand: [indians]}
      p2: {hand: [missed], table: [barrel]}
      deck: [bang_AH]
    play: [p1 indians]
    asked: p1
    expect: p2.life == 3

  # Duel

  a_duel_reaches_any_other_player:
    given:
      p1: {hand: [duel]}
    options: [duel p2, duel p3, duel p4, duel p5, pass]
  the_target_of_a_duel_fires_first:
    given:
      p1: {hand: [duel]}
    play: [p1 duel p3]
    expect: p1.life == 4 and p3.life == 3
  whoever_stops_firing_loses_the_duel:
    given:
      p1: {hand: [duel, bang]}
      p3: {hand: [bang, bang]}
    play: [p1 duel p3, p3 bang, p1 bang, p3 bang]
    expect: p1.life == 3 and p3.life == 4
  a_duel_may_be_given_up_with_a_bang_in_hand:
    given:
      p1: {hand: [duel]}
      p3: {hand: [bang]}
    play: [p1 duel p3, p3 pass]
    expect: p3.life == 3 and bang in p3.hand

  # What does not count as the one BANG! of a turn

  a_gatling_is_not_the_bang_of_the_turn:
    given:
      p1: {hand: [gatling, bang]}
    play: [p1 gatling, p1 bang p2]
    expect: p2.life == 2
  indians_are_not_the_bang_of_the_turn:
    given:
      p1: {hand: [indians, bang]}
    play: [p1 indians, p1 bang p2]
    expect: p2.life == 2
  a_bang_in_a_duel_is_not_the_bang_of_the_turn:
    given:
      p1: {hand: [duel, bang, bang]}
      p2: {hand: [bang]}
    play: [p1 duel p2, p2 bang, p1 bang, p1 bang p2]
    expect: p2.life == 2
  a_duel_can_be_fought_after_the_bang_of_the_turn:
    given:
      p1: {hand: [duel, bang, bang]}
      p2: {hand: [bang]}
    play: [p1 bang p2, p1 duel p2, p2 bang, p1 bang]
    expect: p2.life == 2

  # Beer and Saloon

  a_beer_heals_one:
    given:
      p1: {life: 2, hand: [beer]}
    play: [p1 beer]
    expect: p1.life == 3
  a_beer_at_full_life_is_allowed_and_does_nothing:
    given:
      p1: {hand: [beer]}
    play: [p1 beer]
    expect: p1.life == 4 and not p1.hand
  no_beer_with_two_players_left:
    given:
      p1: {life: 2, hand: [beer]}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
      p5: {alive: no, life: 0}
    refused: {p1 beer: three_left}
  a_saloon_heals_every_living_player:
    given:
      p1: {life: 2, hand: [saloon]}
      p2: {life: 1}
      p3: {alive: no, life: 0}
    play: [p1 saloon]
    expect: "[p.life for p in players] == [3, 2, 0, 4, 4]"
  the_saloon_stays_open_for_two:
    given:
      p1: {life: 2, hand: [saloon]}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
      p5: {alive: no, life: 0}
    play: [p1 saloon]
    expect: p1.life == 3

  # More cards

  a_stagecoach_draws_two:
    given:
      p1: {hand: [stagecoach]}
    play: [p1 stagecoach]
    expect: count(p1.hand) == 2
  wells_fargo_draws_three:
    given:
      p1: {hand: [wells_fargo]}
    play: [p1 wells_fargo]
    expect: count(p1.hand) == 3
  a_general_store_shows_a_card_for_each_living_player:
    given:
      p1: {hand: [general_store]}
      p3: {alive: no, life: 0}
    play: [p1 general_store]
    expect: count(middle) == 4
    knows: {p4: middle}
  the_general_store_serves_clockwise_from_its_player:
    players: 4
    given:
      p3: {hand: [general_store]}
      deck: [bang_2C, bang_3C, bang_4C, bang_5C]
    start: play_phase(p3)
    play: [p3 general_store, p3 bang_5C, p4 bang_2C, p1 bang_4C]
    expect: "[first(p.hand).rank for p in players] == [4, 3, 5, 2]"

  # Panic! and Cat Balou

  panic_takes_a_card_in_play_into_the_hand:
    given:
      p1: {hand: [panic]}
      p2: {hand: [bang], table: [barrel]}
    play: [p1 panic p2, p1 barrel]
    expect: barrel in p1.hand and not p2.table
  panic_takes_a_random_card_from_the_hand:
    given:
      p1: {hand: [panic]}
      p2: {hand: [bang_2C, bang_3C]}
    picks: [bang_3C]
    play: [p1 panic p2]
    expect: first(p1.hand).rank == 3 and count(p2.hand) == 1
  panic_reaches_distance_one_whatever_the_weapon:
    given:
      p1: {hand: [panic], table: [schofield]}
      p3: {hand: [bang]}
    refused: {p1 panic p3: near}
  a_scope_helps_panic:
    given:
      p1: {hand: [panic], table: [scope]}
      p3: {hand: [bang]}
    play: [p1 panic p3]
    expect: bang in p1.hand
  panic_may_take_back_your_own_card_in_play:
    given:
      p1: {hand: [panic], table: [mustang]}
    play: [p1 panic p1]
    expect: mustang in p1.hand
  panic_needs_a_card_to_take:
    given:
      p1: {hand: [panic]}
    refused: {p1 panic p2: has_cards}
  cat_balou_discards_a_card_at_any_distance:
    given:
      p1: {hand: [cat_balou]}
      p3: {hand: [bang]}
    play: [p1 cat_balou p3]
    expect: top(discard_pile) == bang and not p3.hand
  the_attacker_picks_a_card_in_play_or_the_hand_as_a_whole:
    given:
      p1: {hand: [cat_balou]}
      p3: {hand: [bang, bang], table: [barrel]}
    play: [p1 cat_balou p3]
    asked: p1
    options: [barrel, none]
  cat_balou_needs_a_card_and_your_own_hand_does_not_count:
    given:
      p1: {hand: [cat_balou, bang]}
    refused: {p1 cat_balou p2: has_cards, p1 cat_balou p1: has_cards}
  cat_balou_may_discard_your_own_card_in_play:
    given:
      p1: {hand: [cat_balou, bang], table: [barrel]}
    play: [p1 cat_balou p1]
    expect: top(discard_pile) == barrel and bang in p1.hand

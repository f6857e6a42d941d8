examples:
  # Setting up. Where nothing is shuffled, the Sheriff is dealt last.

  four_players_are_a_sheriff_a_renegade_and_two_outlaws:
    players: 4
    expect: "[count(players where it.role == role) for role in [sheriff, renegade, outlaw, deputy]] == [1, 1, 2, 0]"
  the_fifth_player_is_a_deputy:
    players: 5
    expect: "[count(players where it.role == role) for role in [sheriff, renegade, outlaw, deputy]] == [1, 1, 2, 1]"
  the_sixth_player_is_an_outlaw:
    players: 6
    expect: "[count(players where it.role == role) for role in [sheriff, renegade, outlaw, deputy]] == [1, 1, 3, 1]"
  the_seventh_player_is_a_deputy:
    players: 7
    expect: "[count(players where it.role == role) for role in [sheriff, renegade, outlaw, deputy]] == [1, 1, 3, 2]"
  roles_go_to_random_seats:
    seed: 1
    expect: p5.role != sheriff
  the_deck_is_shuffled_before_the_deal:
    seed: 1
    expect: any(card == bang for p in players for card in p.hand)
  a_character_sets_life_maximum_and_opening_hand:
    players: 4
    stage: nothing
    start: set_up()
    picks: [paul_regret, willy_the_kid, rose_doolan, bart_cassidy]
    expect:
      - p1.character == paul_regret and p1.life == 3 and p1.max_life == 3 and count(p1.hand) == 3
      - p2.character == willy_the_kid and p2.life == 4 and p2.max_life == 4 and count(p2.hand) == 4
  the_sheriff_has_one_more_life_and_card:
    stage: nothing
    start: set_up()
    expect:
      - p5.role == sheriff and p5.life == p5.character.life + 1
      - p5.max_life == p5.life and count(p5.hand) == p5.life
  the_sheriff_starts_and_play_goes_clockwise:
    players: 4
    stage: move(cards where it == bang, deck)
    start: game()
    picks: [paul_regret, willy_the_kid, rose_doolan, bart_cassidy]
    play: [p4 pass, p4 bang, p4 bang]
    asked: p1
    expect: p4.role == sheriff and turns == 2

  # A turn

  a_turn_starts_by_drawing_two_cards:
    given:
      deck: [bang_2C, bang_3C, bang_4C]
    start: turn(p1)
    asked: p1
    expect: count(p1.hand) == 2 and top(deck).rank == 4
  any_number_of_cards_may_be_played:
    given:
      p1: {life: 1, hand: [beer, beer, beer]}
    play: [p1 beer, p1 beer, p1 beer]
    expect: p1.life == 4
  a_turn_ends_by_discarding_down_to_current_life:
    given:
      p1: {life: 2, hand: [bang, bang]}
      deck: [bang, bang]
    start: turn(p1)
    play: [p1 pass, p1 bang, p1 bang]
    asked: nobody
    expect: count(p1.hand) == 2 and count(discard_pile) == 2
  nobody_discards_by_choice:
    given:
      p1: {hand: [bang, bang]}
      deck: [bang, bang]
    start: turn(p1)
    play: [p1 pass]
    asked: nobody
    expect: count(p1.hand) == 4
  a_card_is_resolved_before_the_next_is_played:
    given:
      p1: {hand: [bang, bang]}
    play: [p1 bang p2]
    asked: p2
  a_brown_card_is_discarded_before_its_effect:
    given:
      p1: {hand: [bang]}
    play: [p1 bang p2]
    asked: p2
    expect: top(discard_pile) == bang and not p1.hand

  # The deck

  an_empty_deck_is_made_anew_from_the_whole_discard_pile:
    start: |
      move(deck, discard_pile)
      draw(p1, 2)
    expect: count(p1.hand) == 2 and not discard_pile and count(deck) == count(cards) - 2
  the_new_deck_waits_until_a_card_is_needed:
    start: |
      move(take(deck, count(deck) - 2), discard_pile)
      draw(p1, 2)
    expect: count(p1.hand) == 2 and not deck
  with_no_cards_left_you_draw_what_there_is:
    start: |
      move(take(deck, count(deck) - 1), p5.hand)
      draw(p1, 2)
    expect: count(p1.hand) == 1
  a_check_shows_the_top_card_and_discards_it:
    given:
      deck: [bang_2C]
    start: check(p1)
    expect: top(discard_pile) == bang and not p1.hand
    knows: {p3: top(discard_pile)}
  a_check_with_no_card_matches_nothing:
    given:
      p2: {table: [barrel]}
    start: |
      move(deck, p5.hand)
      shoot(p1, p2, 1)
    expect: p2.life == 3

  # Distance

  distance_is_the_shorter_way_round:
    players: 7
    expect: "[distance(p1, other) for other in others(p1)] == [1, 2, 3, 3, 2, 1]"
  the_dead_do_not_count_for_distance:
    given:
      p1: {hand: [bang]}
      p2: {alive: no, life: 0}
    options: [bang p3, bang p5, pass]
  an_unarmed_player_reaches_only_neighbours:
    given:
      p1: {hand: [bang]}
    refused: {p1 bang p3: in_reach}
    options: [bang p2, bang p5, pass]

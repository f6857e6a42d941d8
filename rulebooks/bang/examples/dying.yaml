examples:
  # The last Beer

  a_beer_saves_a_dying_player:
    given:
      p1: {hand: [bang]}
      p2: {life: 1, hand: [beer, beer]}
    play: [p1 bang p2, p2 beer]
    asked: p1
    expect: p2.alive and p2.life == 1 and count(p2.hand) == 1
  a_beer_saves_from_indians_too:
    given:
      p1: {hand: [indians]}
      p2: {life: 1, hand: [beer]}
    play: [p1 indians, p2 beer]
    expect: p2.alive and p2.life == 1
  dynamite_at_two_life_takes_two_beers:
    given:
      p2: {life: 2, hand: [beer, beer], table: [dynamite]}
      deck: [missed_2S]
    start: turn(p2)
    play: [p2 beer, p2 beer]
    asked: p2
    expect: p2.alive and p2.life == 1
  a_dying_player_may_decline_to_drink:
    given:
      p2: {life: 1, hand: [beer]}
    start: damage(p2, 1, p1)
    play: [p2 pass]
    expect: not p2.alive
  a_dying_player_still_counts_as_the_third:
    given:
      p2: {life: 1, hand: [beer]}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
    start: damage(p2, 1, p1)
    play: [p2 beer]
    expect: p2.life == 1
  no_beer_saves_one_of_the_last_two:
    given:
      p2: {life: 1, hand: [beer]}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
      p5: {alive: no, life: 0}
    start: damage(p2, 1, p1)
    refused: {p2 beer: three_left}
  a_saloon_does_not_save_a_dying_player:
    given:
      p2: {life: 1, hand: [saloon]}
    start: damage(p2, 1, p1)
    asked: p2
    options: [pass]
  no_beer_out_of_turn_for_a_mere_wound:
    given:
      p1: {hand: [bang]}
      p2: {life: 2, hand: [beer]}
    play: [p1 bang p2]
    asked: p1
    expect: p2.life == 1

  # Elimination

  the_eliminated_show_their_role_and_discard_everything:
    given:
      p2: {life: 1, hand: [bang], table: [barrel]}
    start: damage(p2, 1, p1)
    expect: not p2.alive and bang in discard_pile and barrel in discard_pile
    knows: {p4: p2.role}
  after_a_death_in_ones_own_turn_the_next_living_player_starts:
    given:
      p2: {life: 1, hand: [duel]}
      p3: {alive: no, life: 0}
      p4: {hand: [bang]}
    start: |
      for player in clockwise(p2):
        pass_to(player)
    play: [p2 duel p4, p4 bang]
    asked: p4
    expect: not p2.alive and count(p4.hand) == 2
  a_player_killed_by_dynamite_neither_checks_for_jail_nor_draws:
    given:
      p2: {life: 3, table: [dynamite, jail]}
      deck: [missed_2S, bang_AH]
    start: turn(p2)
    expect: not p2.alive and not p2.hand and top(deck) == bang
  a_death_is_settled_before_the_gatling_goes_on:
    given:
      p1: {hand: [gatling]}
      p3: {life: 1}
    play: [p1 gatling]
    asked: p4
    expect: not p3.alive and count(p1.hand) == 3
  the_renegade_wins_if_his_indians_reach_the_sheriff_last:
    given:
      p1: {life: 1}
      p2: {hand: [indians]}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
      p5: {life: 1}
    start: play_phase(p2)
    play: [p2 indians]
    ending: renegade
  a_gatling_that_kills_the_sheriff_first_gives_the_outlaws_the_game:
    given:
      p1: {life: 1}
      p2: {role: deputy, life: 1}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
      p5: {role: renegade, hand: [gatling]}
    start: play_phase(p5)
    play: [p5 gatling]
    ending: outlaws
    expect: p2.alive
  indians_ask_everyone_once_though_a_player_dies:
    given:
      p1: {hand: [bang, bang]}
      p2: {life: 1}
      p3: {hand: [bang, bang]}
      p4: {hand: [bang, bang]}
      p5: {hand: [indians]}
    start: play_phase(p5)
    play: [p5 indians, p1 bang, p2 pass, p2 pass, p3 bang, p4 bang]
    asked: p5
    expect: "[p.life for p in players] == [4, 0, 4, 4, 4]"

  # Bounty and penalty

  whoever_eliminates_an_outlaw_draws_three:
    given:
      p3: {life: 1}
      p4: {hand: [bang]}
    start: play_phase(p4)
    play: [p4 bang p3]
    expect: count(p4.hand) == 3
  there_is_no_bounty_on_the_renegade:
    given:
      p1: {hand: [bang]}
      p2: {life: 1}
    play: [p1 bang p2]
    expect: not p2.alive and not p1.hand
  winning_your_duel_earns_the_bounty:
    given:
      p1: {hand: [duel]}
      p3: {life: 1}
    play: [p1 duel p3]
    expect: count(p1.hand) == 3
  indians_earn_the_bounty:
    given:
      p1: {hand: [indians]}
      p3: {life: 1}
    play: [p1 indians]
    expect: count(p1.hand) == 3
  a_sheriff_who_eliminates_a_deputy_discards_everything:
    given:
      p1: {hand: [bang, bang], table: [barrel]}
      p5: {life: 1}
    play: [p1 bang p5]
    expect: not p1.hand and not p1.table
  anyone_else_eliminates_a_deputy_for_free:
    given:
      p4: {hand: [bang, bang]}
      p5: {life: 1}
    start: play_phase(p4)
    play: [p4 bang p5]
    expect: not p5.alive and count(p4.hand) == 1
  nobody_draws_when_dynamite_finishes_a_wounded_outlaw:
    given:
      p2: {hand: [bang]}
      p3: {table: [dynamite]}
      deck: [missed_2S]
    start: |
      play_phase(p2)
      turn(p3)
    play: [p2 bang p3]
    expect: not p3.alive and not any(p.hand for p in players)
  nobody_draws_for_an_outlaw_who_dies_in_his_own_duel:
    given:
      p1: {hand: [bang]}
      p3: {life: 1, hand: [duel]}
    start: play_phase(p3)
    play: [p3 duel p1, p1 bang]
    expect: not p3.alive and not any(p.hand for p in players)

  # Winning

  the_outlaws_win_when_the_sheriff_is_out:
    given:
      p1: {life: 1}
      p4: {alive: no, life: 0}
    start: damage(p1, 1, p3)
    ending: outlaws
    winners: [p3, p4]
  dead_outlaws_win_if_a_deputy_and_the_renegade_outlive_the_sheriff:
    given:
      p1: {life: 1}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
    start: damage(p1, 1, p2)
    ending: outlaws
    winners: [p3, p4]
  the_renegade_wins_as_the_last_one_alive:
    given:
      p1: {life: 1}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
      p5: {alive: no, life: 0}
    start: damage(p1, 1, p2)
    ending: renegade
    winners: [p2]
  the_law_wins_and_a_dead_deputy_with_it:
    given:
      p2: {life: 1}
      p3: {alive: no, life: 0}
      p4: {alive: no, life: 0}
      p5: {alive: no, life: 0}
    start: damage(p2, 1, p1)
    ending: law
    winners: [p1, p5]
  the_law_has_not_won_while_the_renegade_lives:
    given:
      p3: {life: 1}
      p4: {alive: no, life: 0}
    start: damage(p3, 1, p1)
    ending: none
    expect: not p3.alive

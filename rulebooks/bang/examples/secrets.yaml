examples:
  only_the_sheriffs_role_is_public:
    stage: nothing
    start: set_up()
    expect: p5.role == sheriff
    knows: {p1: "[p1.role, p5.role]"}
    does_not_know: {p1: "[p2.role, p3.role, p4.role]"}
  characters_are_public:
    stage: nothing
    start: set_up()
    knows: {p1: "[p.character for p in players]"}
  you_see_your_own_hand_and_no_other:
    start: |
      draw(p1, 2)
      draw(p2, 2)
    knows: {p1: p1.hand}
    does_not_know: {p1: p2.hand}
  nobody_sees_the_deck:
    does_not_know: {p1: deck}
  cards_in_play_are_public:
    given:
      p2: {table: [barrel]}
    knows: {p4: p2.table}
  a_player_with_nothing_to_dodge_with_is_still_asked:
    text: Otherwise everyone would learn what is not in that hand.
    given:
      p1: {hand: [bang]}
      p2: {hand: [bang]}
    play: [p1 bang p2]
    asked: p2
    options: [pass]
  a_card_taken_from_a_hand_is_seen_by_those_two_alone:
    given:
      p1: {hand: [panic]}
      p2: {hand: [bang, missed]}
    play: [p1 panic p2]
    knows: {p1: p1.hand, p2: p1.hand}
    does_not_know: {p1: p2.hand, p3: p1.hand}
  a_card_taken_from_the_table_is_remembered:
    given:
      p1: {hand: [panic]}
      p2: {table: [barrel]}
    play: [p1 panic p2]
    knows: {p3: p1.hand}
  what_is_bought_at_the_general_store_is_remembered:
    given:
      p1: {hand: [general_store]}
      deck: [bang]
    play: [p1 general_store, p1 bang]
    knows: {p3: p1.hand}
  black_jack_shows_only_his_second_card:
    given:
      p1: {character: black_jack}
      deck: [bang_2C, bang_AH, bang_3C]
    start: draw_phase(p1, 2)
    knows: {p2: p1.hand where it.suit == hearts}
    does_not_know: {p2: p1.hand where it.suit == clubs}
  only_kit_knows_the_card_that_he_put_back:
    given:
      p1: {character: kit_carlson}
      deck: [bang_2C, bang_3C, bang_4C]
    start: draw_phase(p1, 2)
    play: [p1 bang_3C]
    knows: {p1: top(deck)}
    does_not_know: {p2: "p1.hand + [top(deck)]"}
  sam_does_not_show_the_hand_that_he_takes:
    given:
      p2: {life: 1, hand: [bang]}
      p4: {character: vulture_sam}
    start: damage(p2, 1, none)
    knows: {p4: p4.hand}
    does_not_know: {p1: p4.hand}
  a_new_deck_hides_the_order_of_the_discards:
    start: |
      move(deck, discard_pile)
      draw(p1, 1)
    does_not_know: {p2: p1.hand + deck}

extends: bang
name: {en: Pick a Character, ko: 인물 고르기}
text:
  en: Knowing your role, secretly keep one of {settings.characters_offered} characters. All are shown together.
  ko: 역할을 확인한 뒤 인물 {settings.characters_offered}명 중 한 명을 몰래 고르고, 모두 함께 공개합니다.

change:
  rules.deal_characters: |
    for player in players:
      repeat settings.characters_offered:
        move(pick(character_pile), player.offered)
    for player in players:
      let kept = choose(player, player.offered, which_character)
      move(player.offered where it != kept, character_pile)
    for player in players:
      move(player.offered, player.character)

add:
  settings.characters_offered: 2
  names.characters_offered: {en: Characters to choose from, ko: 고를 수 있는 인물 수}
  zones.offered: {name: {en: On offer, ko: 인물 후보}, holds: character, per: player, seen_by: owner}
  questions.which_character: {en: Keep which character?, ko: 어느 인물로 할까요?}

  # Bots take either, so that a study is fair to every character.
  advice.rate.which_character: 1

examples:
  seven_players_use_14_characters:
    players: 7
    start: deal_characters()
    asked: p1
    expect: count(character_pile) == count(characters) - 14
  nobody_learns_which_one_was_rejected:
    players: 4
    start: deal_characters()
    picks: [black_jack, el_gringo, jesse_jones, kit_carlson, lucky_duke, paul_regret, rose_doolan, sid_ketchum]
    play: [p1 black_jack, p2 jesse_jones, p3 lucky_duke, p4 rose_doolan]
    expect: p1.character == black_jack
    does_not_know: {p2: characters where it == el_gringo}
  choices_stay_secret_until_all_are_made:
    start: deal_characters()
    picks: [black_jack, el_gringo]
    play: [p1 black_jack]
    does_not_know: {p2: p1.offered}

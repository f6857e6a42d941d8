extends: bang
name: {en: Dodge City, ko: 닷지 시티}
text:
  en: Forty more cards, among them the green ones, fifteen more characters, and games of three and of eight.
  ko: 초록색 카드를 비롯한 카드 40장과 인물 15명, 그리고 3인과 8인 게임이 더해집니다.
include: [cards.yaml, characters.yaml, advice.yaml, examples.yaml]

change:
  players: [3, 4, 5, 6, 7, 8]

add:
  setup.roles.3: {deputy: 1, outlaw: 1, renegade: 1}
  setup.roles.8: {sheriff: 1, renegade: 2, outlaw: 3, deputy: 2}
  setup.quarry: {deputy: renegade, renegade: outlaw, outlaw: deputy}
  names.quarry: {en: Who hunts whom with three, ko: 3인 게임의 사냥감}

  hooks.three_players:
    name: {en: Three players, ko: 3인 게임}
    text:
      en: >-
        Roles lie face up and the Deputy starts. Eliminate your own quarry and you win at once; if someone is eliminated
        in any other way, the last one alive wins. Any kill earns {settings.bounty} cards. Anyone can be jailed, and
        Beer still stops with two left.
      ko: >-
        역할을 모두 공개하고 부관부터 시작합니다. 자기 사냥감을 직접 제거하면 곧바로 이기고, 누군가 다른 식으로 탈락하면
        마지막까지 살아남은 사람이 이깁니다. 누구를 제거하든 카드를 {settings.bounty}장 가져옵니다. 누구나 감옥에 갇힐
        수 있고, 두 명만 남으면 역시 맥주를 쓸 수 없습니다.
    after:
      deal_roles:
        when: count(players) == 3
        do: |
          for player in players:
            reveal(player.role)
          first_player = first(players where it.role == deputy)
    instead:
      judge:
        when: count(players) == 3
        do: |
          if count(survivors) == 1:
            end(last_standing, survivors)
          if killer in survivors and victim.role == setup.quarry[killer.role]:
            end(quarry_killed, killer)
      reward:
        when: count(players) == 3
        do: draw(killer, settings.bounty)

  endings.quarry_killed:
    name: {en: The hunter wins, ko: 사냥 성공}
    text: {en: "With three players: someone has eliminated their own quarry.", ko: "3인 게임: 자기 사냥감을 직접 제거했습니다."}
  endings.last_standing:
    name: {en: The last one alive wins, ko: 최후의 생존자 승리}
    text: {en: "With three players: only one is left.", ko: "3인 게임: 한 사람만 남았습니다."}

  display.hide: [laid_on, uses, owed, copying, copy_is_ending]
  display.status.quarry:
    name: {en: You hunt the, ko: 내 사냥감}
    when: me and count(players) == 3
    show: "{setup.quarry[me.role]}"

  rulings.dynamite_for_three:
    en: "Our ruling: with three players, a death by Dynamite counts as the wrong player's kill."
    ko: "자체 판정: 3인 게임에서 다이너마이트로 탈락하면 엉뚱한 사람이 제거한 것으로 칩니다."
  rulings.two_renegades:
    en: With eight players each Renegade plays alone. If the Sheriff falls while both live, the Outlaws win.
    ko: 8인 게임의 배신자 둘은 각자 따로 싸웁니다. 둘 다 살아 있을 때 보안관이 탈락하면 무법자가 이깁니다.
  rulings.two_dynamites:
    en: A passing Dynamite skips players who have one, and stays if nobody else can take it.
    ko: 다이너마이트는 이미 가진 사람을 건너뛰어 넘기고, 받을 사람이 없으면 그대로 둡니다.
  rulings.other_drinks:
    en: >-
      Whisky, Tequila and Canteen work with two players left, but not for a dying player. Tequila Joe's bonus is only
      for Beer, also when he is dying.
    ko: >-
      위스키, 테킬라, 수통은 두 명만 남아도 쓸 수 있지만 죽을 위기에는 쓸 수 없습니다. 테킬라 조의 능력은 맥주에만, 죽을
      위기일 때에도 적용됩니다.
  rulings.diamonds_at_apache_kid:
    en: "Our ruling: a diamond cannot even be aimed at Apache Kid."
    ko: "자체 판정: 다이아몬드 카드로는 아파치 키드를 지목할 수조차 없습니다."
  rulings.what_touches_apache_kid:
    en: >-
      A diamond still counts against Apache Kid as a Missed! or as a BANG! discarded in a Duel. To shoot him, Doc
      Holyday must discard at least one card of another suit.
    ko: >-
      빗나감!으로 내거나 결투에서 버리는 다이아몬드는 아파치 키드에게도 통합니다. 닥 홀리데이가 그를 쏘려면 한 장은 다른
      무늬를 버려야 합니다.
  rulings.vera_copies_late:
    en: Vera Custer keeps her copy for Dynamite and Jail. It ends there, even if she stays in Jail; if she plays on, she chooses anew.
    ko: 베라 커스터는 빌린 능력을 다이너마이트와 감옥을 처리할 때까지 씁니다. 감옥에서 나오지 못해도 능력은 거기서 끝나며, 차례를 이어 가면 새로 고릅니다.
  rulings.two_vultures:
    en: If Vera Custer copies Vulture Sam, they take turns to pick an eliminated player's cards, clockwise from that player.
    ko: 베라 커스터가 벌쳐 샘의 능력을 빌렸으면, 탈락한 사람부터 시계 방향으로 번갈아 한 장씩 가져갑니다.
  rulings.pat_skips_everything:
    en: "Our ruling: Pat Brennan's card replaces his whole draw, with any card that would be added to it."
    ko: "자체 판정: 팻 브레넌이 앞에 놓인 카드를 가져오면 추가로 받을 카드까지 모두 포기합니다."
  rulings.molly_draws_before_dying:
    en: "Our ruling: if Molly Stark loses a Duel and is dying, she draws first, and may use what she draws."
    ko: "자체 판정: 몰리 스타크가 결투에 져서 죽을 위기이면 카드를 먼저 가져오며, 그 카드를 쓸 수 있습니다."

characters:
  bart_cassidy:
    name: {en: Bart Cassidy, ko: 바트 캐시디}
    text: {en: Draws a card for each life he loses and survives., ko: 생명력을 잃고 살아남으면 잃은 만큼 카드를 가져옵니다.}
    life: 4
    after:
      damage:
        when: victim == owner and owner.alive
        do: draw(owner, amount)

  black_jack:
    name: {en: Black Jack, ko: 블랙 잭}
    text:
      en: Shows the second card of his draw. If it is a heart or a diamond, he draws one more.
      ko: 차례에 가져오는 두 번째 카드를 보여 줍니다. 하트나 다이아몬드면 한 장 더 가져옵니다.
    life: 4
    instead:
      draw_phase:
        when: player == owner and amount >= 2
        do: |
          draw(owner, 1)
          let second = next_card()
          move(second, owner.hand)
          reveal(second)
          draw(owner, amount - 2)
          if suit(second) in [hearts, diamonds]:
            draw(owner, 1)

  calamity_janet:
    name: {en: Calamity Janet, ko: 캘러미티 자넷}
    text: {en: "May use a BANG! as a Missed!, and a Missed! as a BANG!.", ko: "뱅!을 빗나감!으로, 빗나감!을 뱅!으로 쓸 수 있습니다."}
    life: 4
    substitutes:
      bang: owner.hand where it == missed
      missed: owner.hand where it == bang

  el_gringo:
    name: {en: El Gringo, ko: 엘 그링고}
    text:
      en: For each life that another player costs him, takes a random card from that player's hand.
      ko: 다른 사람 때문에 생명력을 잃으면, 잃은 만큼 그 사람의 손에서 무작위로 카드를 가져옵니다.
    life: 3
    after:
      damage:
        when: victim == owner and owner.alive and author and author != owner
        do: |
          repeat amount:
            settle(none)
            move(pick(author.hand), owner.hand)
            settle(none)

  jesse_jones:
    name: {en: Jesse Jones, ko: 제시 존스}
    text:
      en: May take the first card of his draw at random from another player's hand.
      ko: 차례에 가져오는 첫 카드를 다른 사람의 손에서 무작위로 가져올 수 있습니다.
    life: 4
    before:
      draw_phase:
        when: player == owner and amount > 0
        do: |
          let victim = choose(owner, (others(owner) where it.hand) + [none], whose_hand)
          if victim:
            move(pick(victim.hand), owner.hand)
            settle(none)
            amount -= 1
    questions:
      whose_hand:
        ask: {en: Take your first card from whose hand?, ko: 첫 카드를 누구의 손에서 가져올까요?}
        none: {en: From the deck, ko: 더미에서 가져오기}
        says: {en: "{player} takes the first card from {choice}.", ko: "{player}이/가 첫 카드를 {choice}에게서 가져옵니다."}
        says_none: ""

  jourdonnais:
    name: {en: Jourdonnais, ko: 주르도네}
    text:
      en: When shot, makes a check, and a heart counts as a Missed!. A Barrel gives him a second check.
      ko: 총격을 받으면 카드를 펼쳐 하트면 빗나감! 한 장으로 칩니다. 술통이 있으면 한 번 더 펼칩니다.
    life: 4
    before:
      shoot:
        when: victim == owner and misses > 0
        says: {en: "{owner}'s ability needs a heart to dodge.", ko: "{owner}의 능력: 하트가 나오면 피합니다."}
        do: |
          if ducks(owner, check(owner)):
            misses -= 1

  kit_carlson:
    name: {en: Kit Carlson, ko: 키트 칼슨}
    text:
      en: For his draw, looks at the top {seen} cards, keeps his share and puts the rest back on top as they lay.
      ko: 차례에 더미 위 {seen}장을 보고, 가져올 만큼 고른 뒤 나머지를 원래 순서대로 더미 위에 돌려놓습니다.
    life: 4
    numbers: {seen: 3}
    instead:
      draw_phase:
        when: player == owner
        do: |
          repeat max(seen, amount):
            move(next_card(), owner.aside)
          if count(owner.aside) > amount + 1:
            repeat amount:
              move(choose(owner, owner.aside, which_kit_keeps), owner.hand)
            while owner.aside:
              move(last(owner.aside), deck)
          elif count(owner.aside) > amount:
            move(choose(owner, owner.aside, which_to_return), deck)
          move(owner.aside, owner.hand)
    questions:
      which_to_return: {en: Put which card back on the deck?, ko: 어느 카드를 더미 위에 돌려놓을까요?}
      which_kit_keeps: {en: Keep which card?, ko: 어느 카드를 가져올까요?}

  lucky_duke:
    name: {en: Lucky Duke, ko: 럭키 듀크}
    text:
      en: Turns up {seen} cards for each of his checks, chooses the one that counts, and discards them.
      ko: 카드를 펼칠 때마다 {seen}장을 펼쳐 그중 하나로 판정하고 모두 버립니다.
    life: 4
    numbers: {seen: 2}
    instead:
      check:
        when: player == owner
        do: |
          repeat seen:
            move(next_card(), middle)
          let card = choose(owner, middle, which_counts) if middle else none
          move(middle, discard_pile)
          return card
    questions:
      which_counts: {en: Which card counts for the check?, ko: 어느 카드로 판정할까요?}

  paul_regret:
    name: {en: Paul Regret, ko: 폴 리그레트}
    text: {en: "Others see him {amount} further away.", ko: "다른 사람이 이 인물을 볼 때 거리가 {amount} 멀어집니다."}
    life: 3
    numbers: {amount: 1}
    modify:
      distance: {when: other == owner, to: value + amount}

  pedro_ramirez:
    name: {en: Pedro Ramirez, ko: 페드로 라미레즈}
    text:
      en: May take the first card of his draw from the top of the discard pile.
      ko: 차례에 가져오는 첫 카드를 버린 카드 맨 위에서 가져올 수 있습니다.
    life: 4
    before:
      draw_phase:
        when: player == owner and amount > 0 and discard_pile
        do: |
          if choose(owner, [top(discard_pile), none], from_the_discards):
            move(top(discard_pile), owner.hand)
            amount -= 1
    questions:
      from_the_discards:
        ask: {en: Take your first card from the discard pile?, ko: 첫 카드를 버린 카드에서 가져올까요?}
        none: {en: From the deck, ko: 더미에서 가져오기}
        says_none: ""

  rose_doolan:
    name: {en: Rose Doolan, ko: 로즈 둘란}
    text: {en: "Sees others {amount} closer.", ko: "다른 사람을 볼 때 거리가 {amount} 가까워집니다."}
    life: 4
    numbers: {amount: 1}
    modify:
      distance:
        rank: 1
        when: viewer == owner
        to: max(1, value - amount)

  sid_ketchum:
    name: {en: Sid Ketchum, ko: 시드 케첨}
    text:
      en: In his turn or when dying, may discard {price} cards to regain 1 life, as often as he likes.
      ko: 자기 차례나 죽을 위기일 때 카드 {price}장을 버리고 생명력을 1 회복할 수 있습니다. 횟수 제한은 없습니다.
    life: 4
    numbers: {price: 2}
    requires:
      wounded:
        that: player.life < player.max_life
        otherwise: {en: you are at full life, ko: 생명력이 가득 차 있습니다}
      enough_cards:
        that: count(player.hand) >= price
        otherwise: {en: "it takes {price} cards", ko: "카드가 {price}장 필요합니다"}
    cost: |
      repeat price:
        discard_from_hand(player)
    during:
      play: heal(player, 1)
      last_chance: heal(player, 1)

  slab_the_killer:
    name: {en: Slab the Killer, ko: 슬랩 더 킬러}
    text: {en: "It takes {misses} Missed! to cancel his BANG!.", ko: "이 인물이 쏜 뱅!을 피하려면 빗나감!이 {misses}장 필요합니다."}
    life: 4
    numbers: {misses: 2}
    modify:
      misses_needed: {when: attacker == owner, to: misses}

  suzy_lafayette:
    name: {en: Suzy Lafayette, ko: 수지 라파예트}
    text: {en: Draws a card whenever her hand is empty., ko: 손에 카드가 없으면 곧바로 한 장 가져옵니다.}
    life: 4
    after:
      settle:
        when: not owner.hand and owner != busy and not dying(owner)
        do: draw(owner, 1)

  vulture_sam:
    name: {en: Vulture Sam, ko: 벌쳐 샘}
    text:
      en: Takes into his hand all the cards of each player who is eliminated.
      ko: 탈락한 사람의 카드를 모두 손으로 가져옵니다.
    life: 4
    before:
      leave:
        when: owner.alive
        do: |
          move(victim.hand, owner.hand)  # first, so that onlookers can follow the open cards
          move(belongings(victim), owner.hand)

  willy_the_kid:
    name: {en: Willy the Kid, ko: 윌리 더 키드}
    text: {en: May play any number of BANG! cards., ko: 뱅!을 몇 장이든 쓸 수 있습니다.}
    life: 4
    modify:
      may_bang: {when: player == owner, to: yes}

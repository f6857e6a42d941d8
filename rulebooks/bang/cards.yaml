templates:
  brown_card:
    border: brown
    cost: spend(player, this)
  blue_card:
    border: blue
    during:
      play:
        requires:
          not_twice:
            that: this.entry not in player.table
            otherwise: {en: you already have one in play, ko: 같은 카드가 이미 앞에 놓여 있습니다}
        says: ""  # The table says that it arrives.
        do: move(this, player.table)
  weapon:
    like: blue_card
    text:
      en: A weapon with a reach of {this.range}. It replaces your old one.
      ko: 사정거리가 {this.range}인 무기입니다. 쓰던 무기는 버립니다.
    during:
      play: |
        move(player.table where it.range > 0, discard_pile)
        move(this, player.table)
    modify:
      reach: {when: player == owner, to: this.range}

cards:
  bang:
    like: brown_card
    name: {en: BANG!, ko: 뱅!}
    text:
      en: Shoot a player within your reach. You may play {settings.bangs_per_turn} each turn.
      ko: 사정거리 안의 한 사람을 쏩니다. 한 차례에 {settings.bangs_per_turn}장까지 쓸 수 있습니다.
    copies: [AS, QH, KH, AH, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD, AD, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C]
    during:
      play:
        target: targets(player, this)
        requires:
          one_a_turn:
            that: may_bang(player)
            otherwise:
              en: you have played {player.shots} this turn, and your limit is {bang_limit(player)}
              ko: 이번 차례에 이미 {player.shots}장을 썼습니다 (한도 {bang_limit(player)}장)
          in_reach:
            that: distance(player, target) <= reach(player)
            otherwise:
              en: distance {distance(player, target)}, your reach is {reach(player)}
              ko: 거리는 {distance(player, target)}, 내 사정거리는 {reach(player)}입니다
        do: |
          player.shots += 1
          shoot(player, target, misses_needed(player))
      challenge: nothing

  missed:
    like: brown_card
    name: {en: Missed!, ko: 빗나감!}
    text: {en: Cancel a shot at you., ko: 나를 향한 총격을 한 번 피합니다.}
    copies: [10C, JC, QC, KC, AC, 2S, 3S, 4S, 5S, 6S, 7S, 8S]
    during:
      shot: nothing

  beer:
    like: brown_card
    name: {en: Beer, ko: 맥주}
    text:
      en: Regain {amount} life, in your turn or when dying. It cannot be played with two players left.
      ko: 내 차례나 죽을 위기일 때 생명력을 {amount} 회복합니다. 두 명만 남으면 쓸 수 없습니다.
    copies: [6H, 7H, 8H, 9H, 10H, JH]
    numbers: {amount: 1}
    requires:
      three_left:
        that: count(living) > 2
        otherwise: {en: only two players are left, ko: 두 명만 남았습니다}
    during:
      play: drink(player, amount)
      last_chance: drink(player, amount)
    rules:
      drink:
        takes: {player: player, strength: number}
        do: heal(player, strength)

  saloon:
    like: brown_card
    name: {en: Saloon, ko: 주점}
    text: {en: "Every living player regains {amount} life.", ko: "살아 있는 모두가 생명력을 {amount} 회복합니다."}
    copies: [5H]
    numbers: {amount: 1}
    during:
      play: |
        for guest in living:
          heal(guest, amount)

  stagecoach:
    like: brown_card
    name: {en: Stagecoach, ko: 역마차}
    text: {en: "Draw {amount} cards.", ko: "카드를 {amount}장 가져옵니다."}
    copies: [9S, 9S]
    numbers: {amount: 2}
    during:
      play: draw(player, amount)

  wells_fargo:
    like: brown_card
    name: {en: Wells Fargo, ko: 웰스 파고 은행}
    text: {en: "Draw {amount} cards.", ko: "카드를 {amount}장 가져옵니다."}
    copies: [3H]
    numbers: {amount: 3}
    during:
      play: draw(player, amount)

  general_store:
    like: brown_card
    name: {en: General Store, ko: 잡화점}
    text:
      en: Turn up one card for each living player. Each takes one, clockwise from you.
      ko: 살아 있는 사람 수만큼 카드를 펼치고, 나부터 시계 방향으로 한 장씩 가져갑니다.
    copies: [9C, QS]
    during:
      play: |
        repeat count(living):
          move(next_card(), middle)
        for customer in [player] + others(player):
          if middle:
            move(choose(customer, middle, which_to_buy), customer.hand)
    questions:
      which_to_buy: {en: Take which card?, ko: 어느 카드를 가져올까요?}

  panic:
    like: brown_card
    name: {en: Panic!, ko: 강탈}
    text:
      en: Take a card from a player at distance {limit}, either one in play or a random one from the hand.
      ko: 거리가 {limit}인 사람에게서 앞에 놓인 카드 한 장이나 손에 든 카드 한 장(무작위)을 빼앗습니다.
    copies: [JH, QH, AH, 8D]
    numbers: {limit: 1}
    during:
      play:
        target: targets(player, this) + [player]
        requires:
          near:
            that: target == player or distance(player, target) <= limit
            otherwise:
              en: distance {distance(player, target)}, and it reaches {limit}
              ko: 거리는 {distance(player, target)}인데 {limit}까지만 닿습니다
          has_cards: &has_cards
            that: can_be_robbed(player, target)
            otherwise: {en: there is no card to take, ko: 고를 카드가 없습니다}
        do: move(rob(player, target), player.hand)

  cat_balou:
    like: brown_card
    name: {en: Cat Balou, ko: 캣 벌러우}
    text:
      en: Make any player discard a card, either one in play or a random one from the hand.
      ko: 거리에 상관없이 한 사람의 앞에 놓인 카드 한 장이나 손에 든 카드 한 장(무작위)을 버리게 합니다.
    copies: [KH, 9D, 10D, JD]
    during:
      play:
        target: targets(player, this) + [player]
        requires:
          has_cards: *has_cards
        do: discard(rob(player, target))

  gatling:
    like: brown_card
    name: {en: Gatling, ko: 기관총}
    text: {en: "Shoot every other player, clockwise.", ko: 다른 모든 사람을 시계 방향으로 쏩니다.}
    copies: [10H]
    during:
      play: |
        for victim in targets(player, this):
          shoot(player, victim, 1)

  indians:
    like: brown_card
    name: {en: Indians!, ko: 인디언}
    text:
      en: Each other player, clockwise, discards a BANG! or loses {amount} life. It is not a shot.
      ko: 다른 모든 사람은 시계 방향으로 뱅!을 버리거나 생명력을 {amount} 잃습니다. 총격이 아닙니다.
    copies: [KD, AD]
    numbers: {amount: 1}
    during:
      play: |
        for victim in targets(player, this):
          if offer(challenge, victim, player):
            settle(player)
          else:
            damage(victim, amount, player)

  duel:
    like: brown_card
    name: {en: Duel, ko: 결투}
    text:
      en: You and another player take turns to discard a BANG!, they first. Whoever does not loses {amount} life.
      ko: 지목한 상대부터 번갈아 뱅!을 버립니다. 먼저 멈춘 쪽이 생명력을 {amount} 잃습니다.
    copies: [QD, 8C, JS]
    numbers: {amount: 1}
    during:
      play:
        target: targets(player, this)
        do: |
          while offer(challenge, target, player):
            if not offer(challenge, player, target):
              return damage(player, amount, player)
          damage(target, amount, player)

  volcanic:
    like: weapon
    name: {en: Volcanic, ko: 볼캐닉}
    text:
      en: A weapon with a reach of {this.range} that lets you play any number of BANG! cards.
      ko: 사정거리가 {this.range}인 무기로, 뱅!을 몇 장이든 쓸 수 있습니다.
    copies: [10C, 10S]
    range: 1
    modify:
      may_bang: {when: player == owner, to: yes}
  schofield: {like: weapon, name: {en: Schofield, ko: 스코필드}, range: 2, copies: [JC, QC, KS]}
  remington: {like: weapon, name: {en: Remington, ko: 레밍턴}, range: 3, copies: [KC]}
  rev_carabine: {like: weapon, name: {en: Rev. Carabine, ko: 카빈}, range: 4, copies: [AC]}
  winchester: {like: weapon, name: {en: Winchester, ko: 윈체스터}, range: 5, copies: [8S]}

  mustang:
    like: blue_card
    name: {en: Mustang, ko: 야생마}
    text: {en: "Others see you {amount} further away.", ko: "다른 사람이 나를 볼 때 거리가 {amount} 멀어집니다."}
    copies: [8H, 9H]
    numbers: {amount: 1}
    modify:
      distance: {when: other == owner, to: value + amount}

  scope:
    like: blue_card
    name: {en: Scope, ko: 조준경}
    text: {en: "You see others {amount} closer.", ko: "내가 다른 사람을 볼 때 거리가 {amount} 가까워집니다."}
    copies: [AS]
    numbers: {amount: 1}
    modify:
      distance:
        rank: 1
        when: viewer == owner
        to: max(1, value - amount)

  barrel:
    like: blue_card
    name: {en: Barrel, ko: 술통}
    text: {en: "When you are shot, make a check. A heart counts as a Missed!.", ko: 총격을 받으면 카드를 펼칩니다. 하트면 빗나감! 한 장으로 칩니다.}
    copies: [QS, KS]
    before:
      shoot:
        when: victim == owner and misses > 0
        says: {en: "{owner}'s Barrel needs a heart.", ko: "{owner}의 술통: 하트가 나오면 피합니다."}
        do: |
          if ducks(owner, check(owner)):
            misses -= 1

  jail:
    border: blue
    name: {en: Jail, ko: 감옥}
    text:
      en: Put it on another player, not the Sheriff. At their turn they check and discard it; without a heart they lose the turn.
      ko: 보안관이 아닌 다른 사람 앞에 놓습니다. 그 사람은 자기 차례에 카드를 펼치고 감옥을 버리며, 하트가 아니면 차례를 쉽니다.
    copies: [4H, 10S, JS]
    during:
      play:
        target: targets(player, this)
        requires:
          not_the_sheriff:
            that: target.role != sheriff
            otherwise: {en: the Sheriff cannot be jailed, ko: 보안관은 가둘 수 없습니다}
          not_twice:
            that: this.entry not in target.table
            otherwise: {en: that player is in Jail already, ko: 이미 감옥에 갇혀 있습니다}
        do: move(this, target.table)
    before:
      turn:
        rank: 2
        when: player == owner
        says: {en: "{owner} needs a heart to get out of Jail.", ko: "{owner}의 감옥: 하트가 나오면 풀려납니다."}
        do: |
          let free = breaks_out(owner, check(owner))
          discard(this)
          if not free:
            stay_in_jail(owner)
            stop
    rules:
      breaks_out:
        takes: {player: player, card: card}
        gives: flag
        says:
          en: "{player} turns up {card}. {if suit(card) == hearts}A heart: free{else}No heart{end}."
          ko: "{player}이/가 펼친 카드는 {card}. {if suit(card) == hearts}하트이므로 풀려납니다{else}하트가 아닙니다{end}."
        do: return suit(card) == hearts
      stay_in_jail:
        takes: {player: player}
        says: {en: "{player} loses the turn.", ko: "{player}이/가 차례를 쉽니다."}

  dynamite:
    like: blue_card
    name: {en: Dynamite, ko: 다이너마이트}
    text:
      en: >-
        Play it on yourself. Check as your turn starts: on spades {lowest} to {highest}, discard it and lose {amount}
        life; otherwise pass it left.
      ko: >-
        내 앞에 놓고, 차례를 시작할 때 카드를 펼칩니다. 스페이드 {lowest}~{highest}이면 이 카드를 버리고 생명력을
        {amount} 잃으며, 아니면 왼쪽으로 넘깁니다.
    copies: [2H]
    numbers: {amount: 3, lowest: 2, highest: 9}
    before:
      turn:
        rank: 1
        when: player == owner
        says:
          en: "{owner}'s Dynamite explodes on ♠ {lowest} to {highest}."
          ko: "{owner}의 다이너마이트: ♠ {lowest}~{highest}이면 터집니다."
        do: |
          let card = check(owner)
          if explodes(owner, card, suit(card) == spades and card.rank >= lowest and card.rank <= highest):
            discard(this)
            damage(owner, amount, none)
            if not owner.alive:
              stop
          else:
            let neighbour = first(others(owner) where this.entry not in it.table)
            if neighbour:
              move(this, neighbour.table)
    rules:
      explodes:
        takes: {player: player, card: card, is_hit: flag}
        gives: flag
        says:
          en: "{player} turns up {card}. {if is_hit}It explodes!{else}It does not explode.{end}"
          ko: "{player}이/가 펼친 카드는 {card}. {if is_hit}터집니다!{else}터지지 않습니다.{end}"
        do: return is_hit

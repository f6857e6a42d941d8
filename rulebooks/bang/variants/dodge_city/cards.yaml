add:
  cards.bang.copies: [8S, 5C, 6C, KC]
  cards.missed.copies: [8D]
  cards.beer.copies: [6H, 6S]
  cards.panic.copies: [JH]
  cards.cat_balou.copies: [8C]
  cards.indians.copies: [5D]
  cards.general_store.copies: [AS]
  cards.barrel.copies: [AC]
  cards.dynamite.copies: [10C]
  cards.mustang.copies: [5H]
  cards.remington.copies: [6D]
  cards.rev_carabine.copies: [5S]

  # Blue cards

  cards.binocular: {like: scope, name: {en: Binocular, ko: 쌍안경}, copies: [10D]}
  cards.hideout: {like: mustang, name: {en: Hideout, ko: 은신처}, copies: [KD]}

  # Brown cards

  cards.punch:
    like: brown_card
    name: {en: Punch, ko: 주먹질}
    text: {en: "Shoot a player at distance {limit}.", ko: "거리가 {limit}인 사람을 쏩니다."}
    copies: [10S]
    numbers: {limit: 1}
    during:
      play: &shoot_nearby
        target: targets(player, this)
        requires:
          near:
            that: distance(player, target) <= limit
            otherwise:
              en: distance {distance(player, target)}, and it reaches {limit}
              ko: 거리는 {distance(player, target)}인데 {limit}까지만 닿습니다
        do: shoot(player, target, 1)

  cards.dodge:
    like: brown_card
    name: {en: Dodge, ko: 회피}
    text: {en: "Cancel a shot at you, then draw a card.", ko: 총격을 한 번 피하고 카드를 한 장 가져옵니다.}
    copies: [7D, KH]
    during:
      shot: draw(player, 1)

  templates.costly_card:
    border: brown
    requires:
      another_card:
        that: count(player.hand) > 1
        otherwise: {en: you need another card to discard with it, ko: 함께 버릴 카드가 한 장 더 필요합니다}
    cost: |
      spend(player, this)
      discard_from_hand(player)

  cards.springfield:
    like: costly_card
    name: {en: Springfield, ko: 스프링필드}
    text: {en: Discard another card to shoot a player at any distance., ko: 카드 한 장을 더 버리고 거리에 상관없이 한 사람을 쏩니다.}
    copies: [KS]
    during:
      play: &shoot_anyone
        target: targets(player, this)
        do: shoot(player, target, 1)

  cards.rag_time:
    like: costly_card
    name: {en: Rag Time, ko: 재즈 피아노}
    text: {en: Discard another card to take a card from any player., ko: 카드 한 장을 더 버리고 거리에 상관없이 카드 한 장을 빼앗습니다.}
    copies: [9H]
    during:
      play:
        target: targets(player, this) + [player]
        requires:
          has_cards:
            that: can_be_robbed(player, target)
            otherwise: &no_cards {en: there is no card to take, ko: 고를 카드가 없습니다}
        do: move(rob(player, target), player.hand)

  cards.brawl:
    like: costly_card
    name: {en: Brawl, ko: 난투극}
    text:
      en: Discard another card to make each other player discard a card, from the hand or from play as you choose.
      ko: 카드 한 장을 더 버리고, 다른 모든 사람의 카드를 손이나 앞에서 한 장씩 골라 버리게 합니다.
    copies: [JS]
    during:
      play: |
        for victim in targets(player, this) where can_be_robbed(player, it):
          discard(rob(player, victim))

  cards.tequila:
    like: costly_card
    name: {en: Tequila, ko: 테킬라}
    text: {en: "Discard another card to let any player regain {amount} life.", ko: "카드 한 장을 더 버리고 아무나 한 사람의 생명력을 {amount} 회복시킵니다."}
    copies: [9C]
    numbers: {amount: 1}
    during:
      play:
        target: targets(player, this) + [player]
        tone: friendly
        do: heal(target, amount)

  cards.whisky:
    like: costly_card
    name: {en: Whisky, ko: 위스키}
    text: {en: "Discard another card to regain {amount} life.", ko: "카드 한 장을 더 버리고 생명력을 {amount} 회복합니다."}
    copies: [QH]
    numbers: {amount: 2}
    during:
      play: heal(player, amount)

  # Green cards

  words.border: [green]
  names.green: {en: green, ko: 초록색}
  kinds.card.has.laid_on: 0
  hooks.green_cards:
    name: {en: Green cards, ko: 초록색 카드}
    text:
      en: >-
        Put a green card into play first, like a blue one: never two of one name, and it can be taken or discarded. Once
        that turn is over, you may discard it for its effect. Those that cancel a shot work when you are shot; the
        others only in your own turn.
      ko: >-
        초록색 카드는 먼저 파란색 카드처럼 장착합니다. 같은 이름은 한 장만 놓을 수 있고, 빼앗기거나 버려질 수 있습니다.
        장착한 차례가 지난 뒤부터 버려서 효과를 냅니다. 총격을 피하는 카드는 총격을 받을 때, 나머지는 자기 차례에만
        씁니다.
  rulings.green_cards:
    en: A green card that is taken must be put into play again, and waits again.
    ko: 빼앗은 초록색 카드는 다시 장착하고 다시 기다려야 합니다.

  templates.green_card:
    like: blue_card
    border: green
    requires:
      has_waited:
        that: this in player.hand or this.laid_on < turns
        otherwise: {en: it was put into play this turn, ko: 이번 차례에 내려놓은 카드입니다}
    cost: |
      if this in player.table:
        spend(player, this)
    during:
      play: |
        this.laid_on = turns
        move(this, player.table)

  templates.aimed_green_card:
    like: green_card

  templates.green_shield:
    like: green_card
    text: {en: Discard it from play to cancel a shot at you., ko: 장착한 이 카드를 버려 총격을 한 번 피합니다.}
    during:
      shot from table: nothing

  cards.sombrero: {like: green_shield, name: {en: Sombrero, ko: 솜브레로}, copies: [7C]}
  cards.ten_gallon_hat: {like: green_shield, name: {en: Ten Gallon Hat, ko: 카우보이 모자}, copies: [JD]}
  cards.iron_plate: {like: green_shield, name: {en: Iron Plate, ko: 철판}, copies: [AD, QS]}

  cards.bible:
    like: green_shield
    name: {en: Bible, ko: 성경}
    text: {en: "Discard it from play to cancel a shot at you, then draw a card.", ko: 장착한 이 카드를 버려 총격을 한 번 피하고 카드를 한 장 가져옵니다.}
    copies: [10H]
    during:
      shot from table: draw(player, 1)

  cards.knife:
    like: aimed_green_card
    name: {en: Knife, ko: 단검}
    text: {en: "Discard it from play to shoot a player at distance {limit}.", ko: "장착한 이 카드를 버려 거리가 {limit}인 사람을 쏩니다."}
    copies: [8H]
    numbers: {limit: 1}
    during:
      play from table: *shoot_nearby

  cards.derringer:
    like: aimed_green_card
    name: {en: Derringer, ko: 데린저}
    text:
      en: Discard it from play to shoot a player at distance {limit}, then draw a card.
      ko: 장착한 이 카드를 버려 거리가 {limit}인 사람을 쏘고 카드를 한 장 가져옵니다.
    copies: [7S]
    numbers: {limit: 1}
    during:
      play from table:
        <<: *shoot_nearby
        do: |
          shoot(player, target, 1)
          if player.alive:
            draw(player, 1)

  cards.pepperbox:
    like: aimed_green_card
    name: {en: Pepperbox, ko: 페퍼박스}
    text: {en: Discard it from play to shoot a player within your reach., ko: 장착한 이 카드를 버려 사정거리 안의 한 사람을 쏩니다.}
    copies: [AH]
    during:
      play from table:
        <<: *shoot_anyone
        requires:
          in_reach:
            that: distance(player, target) <= reach(player)
            otherwise:
              en: distance {distance(player, target)}, your reach is {reach(player)}
              ko: 거리는 {distance(player, target)}, 내 사정거리는 {reach(player)}입니다

  cards.buffalo_rifle:
    like: aimed_green_card
    name: {en: Buffalo Rifle, ko: 버펄로 소총}
    text: {en: Discard it from play to shoot a player at any distance., ko: 장착한 이 카드를 버려 거리에 상관없이 한 사람을 쏩니다.}
    copies: [QC]
    during:
      play from table: *shoot_anyone

  cards.howitzer:
    like: green_card
    name: {en: Howitzer, ko: 곡사포}
    text: {en: Discard it from play to shoot every other player., ko: 장착한 이 카드를 버려 다른 모든 사람을 쏩니다.}
    copies: [9S]
    during:
      play from table: |
        for victim in targets(player, this):
          shoot(player, victim, 1)

  cards.canteen:
    like: green_card
    name: {en: Canteen, ko: 수통}
    text: {en: "Discard it from play to regain {amount} life.", ko: "장착한 이 카드를 버려 생명력을 {amount} 회복합니다."}
    copies: [7H]
    numbers: {amount: 1}
    during:
      play from table: heal(player, amount)

  cards.can_can:
    like: aimed_green_card
    name: {en: Can Can, ko: 캉캉}
    text: {en: Discard it from play to make any player discard a card., ko: 장착한 이 카드를 버려 한 사람의 카드 한 장을 버리게 합니다.}
    copies: [JC]
    during:
      play from table: &rob_anyone
        target: targets(player, this) + [player]
        requires:
          has_cards:
            that: can_be_robbed(player, target) and target.table != [this]
            otherwise: *no_cards
        do: discard(rob(player, target))

  cards.conestoga:
    like: aimed_green_card
    name: {en: Conestoga, ko: 포장마차}
    text: {en: Discard it from play to take a card from any player., ko: 장착한 이 카드를 버려 거리에 상관없이 카드 한 장을 빼앗습니다.}
    copies: [9D]
    during:
      play from table:
        <<: *rob_anyone
        do: move(rob(player, target), player.hand)

  cards.pony_express:
    like: green_card
    name: {en: Pony Express, ko: 조랑말 속달}
    text: {en: "Discard it from play to draw {amount} cards.", ko: "장착한 이 카드를 버려 카드를 {amount}장 가져옵니다."}
    copies: [QD]
    numbers: {amount: 3}
    during:
      play from table: draw(player, amount)

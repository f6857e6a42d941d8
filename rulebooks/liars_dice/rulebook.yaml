format: 1
name: {en: Liar's Dice, ko: 라이어스 다이스}
text:
  en: >-
    Everyone rolls in secret, then bids on how many dice at the whole table show a face. Raise the bid or call it a lie.
    Whoever is wrong loses a die; be the last with any.
  ko: >-
    저마다 몰래 주사위를 굴린 뒤, 어떤 눈이 모두 몇 개 있을지 부릅니다. 더 높여 부르거나 거짓말이라고 외치세요.
    틀린 사람은 주사위를 하나 잃고, 끝까지 주사위가 남은 사람이 이깁니다.
players: [2, 3, 4, 5, 6]
include: [advice.yaml, examples.yaml]

settings:
  dice: 5
  sides: 6

names:
  dice: {en: Dice each, ko: 한 사람의 주사위 수}
  sides: {en: Sides of a die, ko: 주사위의 면 수}
  dice_left: {en: Dice, ko: 주사위 수}
  cup: {en: Cup, ko: 컵}

kinds:
  player:
    has:
      dice_left: 0
      cup: {is: list of number, seen_by: owner}

state:
  active: player
  bidder: player
  quantity_bid: 0
  face_bid: 0

values:
  playing: players where it.dice_left > 0
  dice_in_play: sum(p.dice_left for p in players)
  next_after:
    takes: {player: player}
    is: first(clockwise(player) where it != player and it.dice_left > 0)
  matches:
    name: {en: Wild dice, ko: 만능 눈}
    text: {en: "A {settings.sides} counts as any face.", ko: "{settings.sides}은/는 어떤 눈으로든 칩니다."}
    takes: {dice: list of number, face: number}
    is: count(dice where it == face or it == settings.sides)

rules:
  game:
    name: {en: Setting up, ko: 준비}
    text:
      en: Each player takes a cup and {settings.dice} dice with {settings.sides} sides. The first player opens the bidding.
      ko: 저마다 컵 하나와 {settings.sides}면 주사위 {settings.dice}개를 받습니다. 첫 번째 사람부터 부릅니다.
    do: |
      for player in players:
        player.dice_left = settings.dice
      active = p1
      while yes:
        round()
        check_endings()
  round:
    name: {en: A round, ko: 라운드}
    text:
      en: >-
        All roll under their cups and look at their own dice. Clockwise, each raises the bid or calls it a lie. The
        loser starts the next round. A player with no dice is out, and the next one starts.
      ko: >-
        모두 컵 안에서 주사위를 굴려 자기 것만 봅니다. 시계 방향으로 더 높여 부르거나 거짓말이라고 외칩니다. 진 사람이
        다음 라운드를 시작합니다. 주사위를 다 잃은 사람은 탈락하고, 그다음 사람이 시작합니다.
    says: {en: "A new round, with {dice_in_play} dice.", ko: "주사위 {dice_in_play}개로 새 라운드를 시작합니다."}
    do: |
      for player in players:
        player.cup = sorted(roll(range(1, settings.sides), player.dice_left))
      bidder = none
      quantity_bid = 0
      face_bid = 0
      while offer(turn, active):
        active = next_after(active)
  showdown:
    takes: {doubter: player}
    do: |
      for player in playing:
        reveal(player.cup)
      let found = sum(matches(p.cup, face_bid) for p in playing)
      lose_a_die(doubter if found >= quantity_bid else bidder, found)
  lose_a_die:
    takes: {loser: player, found: number}
    says:
      en: "That makes {found} × {face_bid}. {loser} loses a die{if loser.dice_left == 1}, and is out{end}."
      ko: "{face_bid}이/가 {found}개입니다. {loser}이/가 주사위를 하나 {if loser.dice_left == 1}잃고 탈락합니다{else}잃습니다{end}."
    tone: recap
    do: |
      loser.dice_left -= 1
      active = loser if loser.dice_left > 0 else next_after(loser)

windows:
  turn:
    ask:
      en: "{if bidder}{bidder} says {quantity_bid} × {face_bid}, of {dice_in_play} dice.{else}Open the bidding, on {dice_in_play} dice.{end}"
      ko: "주사위 {dice_in_play}개. {if bidder}{bidder}의 말로는 {face_bid}이/가 {quantity_bid}개입니다.{else}먼저 부르세요.{end}"
    may_pass: no
    actions:
      bid:
        name: {en: Bid, ko: 부르기}
        text:
          en: Say that at least so many dice show a face, up to all in play. Name more dice than the last bid, or as many of a higher face.
          ko: >-
            어떤 눈이 적어도 몇 개 있다고, 남은 주사위 수 안에서 말합니다. 앞사람보다 개수를 늘리거나, 개수가 같다면 더
            높은 눈을 불러야 합니다.
        choose:
          quantity:
            from: range(max(1, quantity_bid + face_bid / settings.sides), dice_in_play)
            ask: {en: How many dice?, ko: 몇 개라고 할까요?}
          face:
            from: range(face_bid + 1 if quantity == quantity_bid else 1, settings.sides)
            ask: {en: Showing which face?, ko: 어느 눈인가요?}
        says: {en: "{player} bids {quantity} × {face}.", ko: "{player}: {face}이/가 {quantity}개."}
        do: |
          bidder = player
          quantity_bid = quantity
          face_bid = face
      liar:
        name: {en: Liar!, ko: 거짓말!}
        text:
          en: All lift their cups. If the bid was true you lose a die; if not, the bidder does.
          ko: 모두 컵을 엽니다. 부른 말이 맞으면 내가, 틀리면 부른 사람이 주사위를 하나 잃습니다.
        requires:
          a_bid: {that: bidder, otherwise: {en: nobody has bid yet, ko: 아직 부른 사람이 없습니다}}
        says: {en: "{player} calls {bidder} a liar.", ko: "{player}이/가 {bidder}에게 거짓말이라고 외칩니다."}
        do: |
          showdown(player)
          return no

endings:
  last_with_dice:
    name: {en: One player has dice left, ko: 한 사람만 남음}
    text: {en: The last player with any dice wins., ko: 끝까지 주사위가 남은 사람이 이깁니다.}
    when: count(playing) == 1
    winners: playing

invariants:
  each_rolls_what_is_left: all(count(p.cup) == p.dice_left for p in players)
  a_bid_could_be_true: quantity_bid <= dice_in_play and face_bid <= settings.sides

measures:
  winners_dice:
    name: {en: Dice that the winner keeps, ko: 이긴 사람에게 남은 주사위}
    is: dice_in_play

display:
  out: player.dice_left == 0
  status:
    bid:
      name: {en: Bid, ko: 부른 것}
      when: bidder
      show: {en: "{quantity_bid} × {face_bid}, by {bidder}", ko: "{face_bid}이/가 {quantity_bid}개 ({bidder})"}
    wild: {name: {en: Wild, ko: 만능 눈}, show: "{settings.sides}"}

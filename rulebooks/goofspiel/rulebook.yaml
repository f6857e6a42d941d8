format: 1
name: {en: Goofspiel, ko: 구프슈필}
text:
  en: Each round a prize is turned up and both players bid a card in secret. The higher bid takes its points; a tie wastes it.
  ko: 라운드마다 상금 카드를 펼치고 둘이 몰래 카드 한 장씩을 겁니다. 높은 쪽이 그 점수를 얻고, 같으면 아무도 얻지 못합니다.
players: 2

settings:
  hand_size: 4  # up to 13

names:
  points: {en: Points, ko: 점수}
  hand_size: {en: Cards in each hand, ko: 손에 드는 카드 수}
  cards: {en: Cards, ko: 카드}

kinds:
  player:
    has: {points: 0}
  card:
    name: {en: a card, ko: 카드}
    several: {en: "{count} cards", ko: "카드 {count}장"}
    has: {rank: number}
    spelling:
      rank: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, 11: 11, 12: 12, 13: 13}
cards:
  spade: {name: {en: Spade, ko: 스페이드}, copies: &ranks [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}
  club: {name: {en: Club, ko: 클로버}, copies: *ranks}
  diamond: {name: {en: Diamond, ko: 다이아몬드}, copies: *ranks}

zones:
  hand: {name: {en: Hand, ko: 손}, holds: card, per: player, seen_by: owner}
  bid: {name: {en: Bid, ko: 건 카드}, holds: card, per: player, single: yes, seen_by: owner}
  prizes: {name: {en: Prizes to come, ko: 남은 상금}, holds: card, seen_by: nobody}
  prize: {name: {en: Prize, ko: 상금}, holds: card, single: yes, seen_by: everyone}
  spent: {name: {en: Spent, ko: 쓴 카드}, holds: card, pile: yes, seen_by: everyone, says: ""}

rules:
  game:
    name: {en: Setting up, ko: 준비}
    text:
      en: >-
        Use only the cards from 1 to {settings.hand_size}. One player holds the spades and the other the clubs. Shuffle
        the diamonds face down: they are the prizes, each worth its number.
      ko: >-
        1부터 {settings.hand_size}까지의 카드만 씁니다. 한 사람은 스페이드를, 다른 사람은 클로버를 손에 듭니다.
        다이아몬드는 섞어서 엎어 둡니다. 이것이 상금이며, 적힌 수가 점수입니다.
    do: |
      let used = cards where it.rank <= settings.hand_size
      move(used where it == spade, p1.hand)
      move(used where it == club, p2.hand)
      move(used where it == diamond, prizes)
      while prizes:
        round()
      end(most_points)
  round:
    name: {en: A round, ko: 라운드}
    text:
      en: >-
        Turn up a diamond as the prize. Both bid a card from their hand, face down, then show them. The higher bid
        scores the prize; in a tie nobody does. Both bids are spent. The last round plays itself.
      ko: >-
        다이아몬드 한 장을 상금으로 펼치고, 둘이 손에서 한 장씩 뒷면으로 건 뒤 함께 공개합니다. 높은 쪽이 상금을 얻고,
        같으면 아무도 얻지 못합니다. 건 카드는 다시 쓸 수 없고, 마지막 라운드는 저절로 진행됩니다.
    do: |
      move(pick(prizes), prize)
      together for player in players:
        move(choose(player, player.hand, which_bid) if prizes else first(player.hand), player.bid)
      reveal([p1.bid, p2.bid])
      if p1.bid.rank != p2.bid.rank:
        win(p1 if p1.bid.rank > p2.bid.rank else p2, prize.rank)
      move([prize, p1.bid, p2.bid], spent)
  win:
    takes: {player: player, points: number}
    says: {en: "{player} scores {points}.", ko: "{player}이/가 {points}점을 얻습니다."}
    do: player.points += points

questions:
  which_bid: {en: "Bid which card for {prize}?", ko: "{prize}에 어느 카드를 걸까요?"}

endings:
  most_points:
    name: {en: All prizes are gone, ko: 상금 소진}
    text:
      en: The player with more points wins. Equal points are a draw.
      ko: 점수가 높은 사람이 이깁니다. 같으면 비깁니다.
    winners: players where it.points > min(p.points for p in players)

invariants:
  points_come_from_prizes: p1.points + p2.points <= sum(card.rank for card in spent where it == diamond)

examples:
  a_bid_is_secret:
    play: [p1 spade_2]
    does_not_know: {p2: p1.bid}
  the_last_round_plays_itself:
    picks: [diamond_4, diamond_1, diamond_2]
    play: [p1 spade_4, p2 club_3, p1 spade_1, p2 club_4, p1 spade_2, p2 club_2]
    expect: p1.points == 7 and p2.points == 1
    winners: [p1]

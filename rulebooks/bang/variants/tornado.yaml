extends: bang
name: {en: Tornado, ko: 토네이도}
text: {en: A new card that blows cards round the table., ko: 모두의 카드를 옆으로 날려 보내는 새 카드가 더해집니다.}

add:
  cards.tornado:
    like: brown_card
    name: {en: Tornado, ko: 토네이도}
    text:
      en: Everyone passes {amount} cards of their choice to the left at once, or what they have.
      ko: 모두가 동시에 카드 {amount}장을 골라 왼쪽 사람에게 넘깁니다. 모자라면 있는 만큼만 넘깁니다.
    copies: [AC]
    numbers: {amount: 2}
    during:
      play: |
        together for giver in [player] + others(player):
          repeat min(amount, count(giver.hand)):
            move(choose(giver, giver.hand, which_to_pass), giver.aside)
        for giver in living:
          move(giver.aside, first(others(giver)).hand)
    questions:
      which_to_pass: {en: Pass which card to the left?, ko: 어느 카드를 왼쪽으로 넘길까요?}

  # For bots
  advice.rate.play.tornado: 5
  advice.rate.which_to_pass: 20 - need(choice)

examples:
  passed_cards_cannot_be_passed_on:
    given:
      p1: {hand: [tornado, beer, panic, duel]}
      p2: {hand: [scope]}
    play: [p1 tornado, p1 beer, p1 panic]
    asked: p2
    options: [scope]
  only_the_neighbour_sees_them:
    given:
      p1: {hand: [tornado, beer, panic, duel]}
      p2: {hand: [scope]}
    play: [p1 tornado, p1 beer, p1 panic, p2 scope]
    expect: beer in p2.hand and panic in p2.hand and scope in p3.hand
    does_not_know: {p3: p2.hand}

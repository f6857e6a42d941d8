extends: bang
name: {en: Informant, ko: 정보원}
text: {en: A new card that uncovers a role., ko: 역할을 엿보는 새 카드가 더해집니다.}

add:
  cards.informant:
    like: brown_card
    name: {en: Informant, ko: 정보원}
    text: {en: Look at another living player's role., ko: 살아 있는 다른 한 사람의 역할을 봅니다.}
    copies: [7S]
    during:
      play:
        target: targets(player, this)
        do: reveal(target.role, player)

  # For bots
  advice.rate.play.informant: -1 if target.role else 98

examples:
  only_its_player_learns_the_role:
    given:
      p1: {hand: [informant]}
    play: [p1 informant p3]
    knows: {p1: p3.role}
    does_not_know: {p2: p3.role}

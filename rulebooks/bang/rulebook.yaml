format: 1
name: {en: BANG!, ko: 뱅!}
text:
  en: A shoot-out with secret roles. Everyone knows the Sheriff; the rest you learn from who shoots whom.
  ko: 역할을 숨긴 채 벌이는 총격전입니다. 보안관만 정체를 밝히고, 나머지는 누가 누구를 쏘는지 보고 짐작합니다.
players: [4, 5, 6, 7]
usual_players: 5
include: [components.yaml, cards.yaml, characters.yaml, rulings.yaml, display.yaml, advice.yaml, examples.yaml]

settings:
  sheriff_bonus: 1
  cards_per_turn: 2
  bangs_per_turn: 1
  unarmed_reach: 1
  bounty: 3

setup:
  roles:
    4: {sheriff: 1, renegade: 1, outlaw: 2}
    5: {sheriff: 1, renegade: 1, outlaw: 2, deputy: 1}
    6: {sheriff: 1, renegade: 1, outlaw: 3, deputy: 1}
    7: {sheriff: 1, renegade: 1, outlaw: 3, deputy: 2}

state:
  first_player: player
  active: player
  turns: 0
  misses_left: 0  # while someone is asked to dodge

values:
  living: players where it.alive
  survivors: living
  others:
    takes: {player: player}
    is: clockwise(player) where it != player and it.alive
  targets:
    takes: {player: player, card: card}
    is: others(player)
  next_seat:
    takes: {player: player}
    is: clockwise(player)[2]
  takes_turn:
    takes: {player: player}
    is: player.alive
  starting_life:
    takes: {player: player}
    is: player.character.life + (settings.sheriff_bonus if player.role == sheriff else 0)
  # All the cards that a player has. A variant with a zone of its own adds that with `modify`.
  belongings:
    takes: {player: player}
    is: player.hand + player.table
  life_to_stay_in:
    takes: {player: player}
    is: 1
  dying:
    takes: {player: player}
    is: player.life < life_to_stay_in(player)
  distance:
    name: {en: Distance, ko: 거리}
    text:
      en: "Count living players the shorter way round the table: a neighbour is at 1. Whatever changes it adds up, but it is never below 1."
      ko: 살아 있는 사람만 세어 가까운 쪽으로 잽니다. 바로 옆 사람이 1입니다. 거리를 바꾸는 효과는 모두 합치되, 1보다 작아지지 않습니다.
    takes: {viewer: player, other: player}
    is: steps_between(viewer, other, living)
  reach:
    name: {en: Reach, ko: 사정거리}
    text:
      en: >-
        How far you can shoot, {settings.unarmed_reach} without a weapon. A weapon changes reach, not distance. Only
        cards that speak of reach or distance are limited by them.
      ko: >-
        총이 닿는 거리로, 무기가 없으면 {settings.unarmed_reach}입니다. 무기는 거리가 아니라 사정거리를 바꿉니다. 거리나
        사정거리를 말하지 않는 카드는 아무리 멀어도 닿습니다.
    takes: {player: player}
    is: settings.unarmed_reach
  may_bang:
    takes: {player: player}
    is: player.shots < bang_limit(player)
  bang_limit:
    takes: {player: player}
    is: settings.bangs_per_turn
  misses_needed:
    takes: {attacker: player}
    is: 1
  cards_to_draw:
    takes: {player: player}
    is: settings.cards_per_turn
  hand_limit:
    takes: {player: player}
    is: player.life
  suit:
    takes: {card: card}
    is: card.suit if card else none
  can_be_robbed:
    takes: {player: player, victim: player}
    is: victim.table or (victim.hand and victim != player)

rules:
  game: |
    set_up()
    while yes:
      pass_to(active)
      active = next_seat(active)

  # Setting up

  set_up:
    name: {en: Setting up, ko: 준비}
    text:
      en: >-
        Shuffle the roles for your number of players and deal them face down. Look at yours and keep it secret. Deal one
        character each, face up, and read them out. Your character's life, plus {settings.sheriff_bonus} for the
        Sheriff, is your life, your maximum and your opening hand. Deal those cards from the shuffled deck, and leave
        the rest face down in the middle. Hands are secret; their sizes and everyone's life are not. The Sheriff shows
        that role and starts.
      ko: >-
        인원수에 맞는 역할을 섞어 뒷면으로 나누고, 자기 것만 몰래 봅니다. 인물은 앞면으로 한 장씩 나누고 능력을 서로
        알려 줍니다. 인물의 생명력(보안관은 +{settings.sheriff_bonus})이 시작 생명력이자 최대 생명력이고, 게임 카드를
        섞어 그만큼 받습니다. 나머지는 뒷면으로 가운데 쌓아 더미로 씁니다. 손에 든 카드는 비밀이지만 그 장수와 생명력은
        공개합니다. 보안관이 역할을 밝히고 먼저 시작합니다.
    do: |
      deal_roles()
      deal_characters()
      shuffle(deck)
      for player in players:
        player.max_life = starting_life(player)
        player.life = player.max_life
        draw(player, player.life)
      active = first_player
  deal_roles: |
    let needed = setup.roles[count(players)]
    for role in needed:
      repeat needed[role]:
        move(spare(role), role_pile)
    shuffle(role_pile)
    for player in players:
      move(top(role_pile), player.role)
    for player in players where it.role == sheriff:
      reveal(player.role)
      first_player = player
  deal_characters: |
    for player in players:
      move(pick(character_pile), player.character)

  # The turn

  pass_to:
    takes: {player: player}
    do: |
      if takes_turn(player):
        turns += 1
        begin_turn(player)
        turn(player)
  begin_turn:
    takes: {player: player}
    says: {en: "{player} starts a turn.", ko: "{player}의 차례입니다."}
    tone: filler
    do: |
      player.shots = 0
      player.has_played = player.has_played or player.alive
  turn:
    name: {en: A turn, ko: 차례}
    text:
      en: >-
        Draw {settings.cards_per_turn} cards, play as many as you like, then discard until you hold no more cards than
        you have life. You may not throw cards away otherwise. If you have Dynamite or Jail in front of you, check for
        them before you draw, Dynamite first. Play goes clockwise. An empty deck is made anew from the discard pile.
      ko: >-
        카드를 {settings.cards_per_turn}장 가져오고, 원하는 만큼 사용한 뒤, 손에 든 카드가 지금의 생명력보다 많으면
        그만큼 버립니다. 그 밖에는 마음대로 버릴 수 없습니다. 앞에 다이너마이트나 감옥이 있으면 카드를 가져오기 전에
        다이너마이트, 감옥 순서로 처리합니다. 차례는 시계 방향으로 돕니다. 더미가 떨어지면 버린 카드를 섞어 새 더미를
        만듭니다.
    takes: {player: player}
    do: |
      draw_phase(player, cards_to_draw(player))
      play_phase(player)
      discard_phase(player)
  draw_phase:
    takes: {player: player, amount: number}
    do: draw(player, amount)
  play_phase:
    name: {en: Playing cards, ko: 카드 사용}
    text:
      en: >-
        Finish one card before you play the next. A brown card is discarded, and then has its effect. A blue one stays
        in play, face up in front of you, and works until it is taken or discarded. Nobody may have two cards of one
        name in play, whoever put them there. You may have only one weapon: a new one discards the old.
      ko: >-
        한 카드의 처리가 끝나야 다음 카드를 씁니다. 갈색 카드는 먼저 버리고 효과를 냅니다. 파란색 카드는 자기 앞에
        앞면으로 장착하며, 빼앗기거나 버려질 때까지 효과가 이어집니다. 누가 놓았든 한 사람 앞에 같은 이름의 카드가 두 장
        놓일 수는 없습니다. 무기는 하나만 장착할 수 있어, 새 무기를 놓으면 쓰던 무기를 버립니다.
    takes: {player: player}
    do: |
      while player.alive and offer(play, player):
        settle(none)
  discard_phase:
    takes: {player: player}
    do: |
      while count(player.hand) > hand_limit(player):
        discard(choose(player, player.hand, which_is_too_many))
  # A lull in which abilities catch up. `busy` is the player whose card is still being resolved.
  settle:
    takes: {busy: player}

  # Handling cards

  next_card:
    gives: card
    do: |
      if not deck:
        reshuffle()
      return top(deck)
  reshuffle:
    says: {en: The discard pile is shuffled into a new deck., ko: 버린 카드를 섞어 새 더미를 만듭니다.}
    do: |
      move(discard_pile, deck)
      shuffle(deck)
  draw:
    takes: {player: player, amount: number}
    do: |
      repeat amount:
        move(next_card(), player.hand)
  discard:
    takes: {card: card}
    do: move(card, discard_pile)
  discard_from_hand:
    takes: {player: player}
    do: discard(choose(player, player.hand, which_to_discard))
  discard_everything:
    takes: {player: player}
    do: move(belongings(player), discard_pile)
  spend:
    takes: {player: player, card: card}
    do: discard(card)
  check:
    name: {en: Checks, ko: 카드 펼치기}
    text:
      en: Show the top card of the deck and discard it. Only its suit and rank matter.
      ko: 더미 맨 위 카드를 펼쳐 보고 버립니다. 무늬와 숫자만 따집니다.
    takes: {player: player}
    gives: card
    do: |
      let card = next_card()
      discard(card)
      return card
  rob:
    name: {en: Taking a card, ko: 카드 빼앗기}
    text:
      en: >-
        To take a player's card or make them discard one, you choose: any card that they have in play, or a random one
        from their hand. You cannot aim at a player who has no cards.
      ko: >-
        카드를 빼앗거나 버리게 할 때는 쓰는 사람이 고릅니다. 상대가 장착한 카드 한 장을 집거나, 손에서 보지 않고 한 장을
        뽑습니다. 카드가 하나도 없는 사람은 지목할 수 없습니다.
    takes: {player: player, victim: player}
    gives: card
    do: |
      let blind = [none] if victim.hand and victim != player else []
      let card = choose(player, victim.table + blind, which_to_take, victim)
      return card if card else pick(victim.hand)

  # Shooting, dying and winning

  shoot:
    name: {en: Shots, ko: 총격}
    text:
      en: >-
        Whoever is shot loses 1 life, unless they cancel the shot there and then, as with a Missed!. Only a BANG! card
        that you fire counts towards your limit for the turn, hit or miss. Other shots, and a BANG! that you discard, do
        not.
      ko: >-
        총에 맞은 사람은 그 자리에서 빗나감! 등으로 피하지 못하면 생명력을 1 잃습니다. 차례당 뱅! 제한에는 뱅! 카드로 쏜
        것만, 빗나갔더라도 셉니다. 다른 총격이나 버리기만 한 뱅!은 세지 않습니다.
    takes: {attacker: player, victim: player, misses: number}
    do: |
      while misses > 0 and victim.alive and dodges(victim, attacker, misses):
        misses -= 1
        settle(attacker)
      if misses > 0 and victim.alive:
        damage(victim, 1, attacker)
  dodges:
    takes: {victim: player, attacker: player, misses: number}
    gives: flag
    do: |
      misses_left = misses
      let dodged = offer(shot, victim, attacker)
      misses_left = 0
      return dodged
  ducks:
    takes: {player: player, card: card}
    gives: flag
    says:
      en: "{player} turns up {card}. {if suit(card) == hearts}A heart: it counts as a Missed!{else}No heart, so it is no help{end}."
      ko: "{player}이/가 펼친 카드는 {card}. {if suit(card) == hearts}하트이므로 빗나감! 한 장으로 칩니다{else}하트가 아니어서 실패입니다{end}."
    do: return suit(card) == hearts
  heal:
    name: {en: Regaining life, ko: 생명력 회복}
    text:
      en: You never go above your maximum. A card that heals may still be played at full life, and does nothing for you.
      ko: 최대 생명력을 넘게 회복할 수는 없습니다. 생명력이 가득해도 회복 카드를 낼 수는 있지만 내게는 효과가 없습니다.
    takes: {player: player, amount: number}
    do: |
      if player.life < player.max_life:
        regain(player, min(amount, player.max_life - player.life))
  regain:
    takes: {player: player, amount: number}
    says: {en: "{player} regains {amount} life.", ko: "{player}이/가 생명력을 {amount} 회복합니다."}
    do: player.life += amount
  damage:
    name: {en: Losing life, ko: 생명력 잃기}
    text:
      en: >-
        At 0 life or less you are dying, whatever the cause. You may at once play Beer, one at a time, until you are
        back at 1: from -1 that takes two. No other card can save you then. If you do not get back to 1, you are
        eliminated.
      ko: >-
        이유가 무엇이든 생명력이 0 이하가 되면 죽을 위기입니다. 1이 될 때까지 그 자리에서 맥주를 한 장씩 낼 수
        있습니다(-1이면 두 장). 이때 다른 카드로는 회복할 수 없습니다. 1까지 회복하지 못하면 탈락합니다.
    takes: {victim: player, amount: number, author: player}
    says: {en: "{victim} loses {amount} life.", ko: "{victim}이/가 생명력을 {amount} 잃습니다."}
    tone: loud
    do: |
      victim.life -= amount
      settle(author)
      while dying(victim):
        if not offer(last_chance, victim):
          return eliminate(victim, author)
        settle(author)
  eliminate:
    name: {en: Elimination, ko: 탈락}
    text:
      en: >-
        Show your role and discard all your cards, in hand and in play. The game may end at once. If it goes on and it
        was your turn, the next living player starts theirs.
      ko: >-
        역할을 밝히고 손에 든 카드와 장착한 카드를 모두 버립니다. 그 즉시 게임이 끝날 수도 있습니다. 자기 차례에
        탈락했다면 살아 있는 다음 사람의 차례가 됩니다.
    takes: {victim: player, killer: player}
    says:
      en: "{victim} is eliminated{if killer and killer != victim} by {killer}{end}."
      ko: "{victim}이/가 {if killer and killer != victim}{killer}에게 당해 {end}탈락합니다."
    tone: recap
    do: |
      victim.alive = no
      victim.life = 0
      reveal(victim.role)
      judge(victim, killer)
      leave(victim)
      if killer and killer.alive:
        reward(killer, victim)
  judge:
    takes: {victim: player, killer: player}
    do: check_endings()
  leave:
    takes: {victim: player}
    do: discard_everything(victim)
  reward:
    name: {en: Bounty and penalty, ko: 현상금과 벌칙}
    text:
      en: >-
        Whoever eliminates an Outlaw draws {settings.bounty} cards. A Sheriff who eliminates a Deputy discards
        everything, in hand and in play.
      ko: 무법자를 제거한 사람은 카드를 {settings.bounty}장 가져옵니다. 부관을 제거한 보안관은 손에 든 카드와 장착한 카드를 모두 버립니다.
    takes: {killer: player, victim: player}
    do: |
      if victim.role == outlaw:
        draw(killer, settings.bounty)
      elif victim.role == deputy and killer.role == sheriff:
        discard_everything(killer)

windows:
  play:
    ask: {en: Play a card?, ko: 카드를 사용할까요?}
    pass: {en: End my turn, ko: 차례 마치기}
    says: {en: "{player} plays no more cards.", ko: "{player}이/가 카드 사용을 마칩니다."}
    tone: filler
  shot:
    takes: {attacker: player}
    ask:
      en: "{attacker} shoots at you. {if misses_left > 1}It takes {misses_left} Missed! to dodge; fewer are wasted.{else}Dodge with a Missed!?{end}"
      ko: "{attacker}의 총격입니다. {if misses_left > 1}피하려면 빗나감!이 {misses_left}장 필요하고, 모자라면 소용없습니다.{else}빗나감!으로 피할까요?{end}"
    pass: {en: Take the hit, ko: 맞기}
    says: {en: "{player} does not dodge.", ko: "{player}이/가 피하지 않습니다."}
    tone: filler
  challenge:
    takes: {attacker: player}
    ask: {en: "Discard a BANG! against {attacker}, or lose life.", ko: "{attacker}에게 맞서 뱅!을 버리지 않으면 생명력을 잃습니다."}
    pass: {en: Take the hit, ko: 맞기}
    says: {en: "{player} discards no BANG!.", ko: "{player}이/가 뱅!을 버리지 않습니다."}
    tone: filler
  last_chance:
    ask:
      en: You are dying, and need {life_to_stay_in(player) - player.life} more life. Save yourself?
      ko: 죽을 위기입니다. 살려면 생명력이 {life_to_stay_in(player) - player.life} 더 필요합니다. 회복할까요?
    pass: {en: Give up, ko: 포기하기}
    says: {en: "{player} does not recover.", ko: "{player}이/가 회복하지 못합니다."}
    tone: filler

questions:
  which_to_discard: {en: Discard which card?, ko: 어느 카드를 버릴까요?}
  which_is_too_many:
    en: You may keep {hand_limit(player)} of your {count(player.hand)} cards. Discard which?
    ko: 손패 {count(player.hand)}장 중 {hand_limit(player)}장만 남길 수 있습니다. 무엇을 버릴까요?
  which_to_take:
    takes: {victim: player}
    ask: {en: "Which card of {victim}?", ko: "{victim}의 어느 카드를 고를까요?"}
    none: {en: A random card from the hand, ko: 손에 든 카드 중 무작위로 한 장}
    says_none: ""  # The card's move says it all.

endings:
  renegade:
    name: {en: The Renegade wins, ko: 배신자 승리}
    text: {en: The Renegade is the last one alive., ko: 배신자가 홀로 살아남았습니다.}
    when: count(survivors) == 1 and first(survivors).role == renegade
    winners: survivors
  outlaws:
    name: {en: The Outlaws win, ko: 무법자 승리}
    text:
      en: The Sheriff is out. Unless a Renegade is the only one left, all Outlaws win, dead or alive.
      ko: 보안관이 탈락했습니다. 배신자 혼자 남은 경우가 아니면, 탈락한 무법자까지 모든 무법자가 이깁니다.
    when: not any(p.role == sheriff for p in survivors)
    winners: players where it.role == outlaw
  law:
    name: {en: The law wins, ko: 보안관 팀 승리}
    text:
      en: Every Outlaw and Renegade is out. The Sheriff and all Deputies win, dead or alive.
      ko: 무법자와 배신자가 모두 탈락했습니다. 보안관과 부관이 이기며, 탈락한 부관도 함께 이깁니다.
    when: all(p.role in [sheriff, deputy] for p in survivors)
    winners: players where it.role in [sheriff, deputy]

invariants:
  life_is_capped: all(p.life <= p.max_life for p in players)
  no_card_is_lost: not any(card in box for card in cards)
  one_weapon: all(count(p.table where it.range > 0) <= 1 for p in players)
  no_name_twice_in_play: all(count(p.table where it == card.entry) == 1 for p in players for card in p.table)
  every_seat_has_one_role:
    text: {en: The row of the role table must add up to the number of players., ko: 역할 표의 합은 인원수와 같아야 합니다.}
    after: set_up
    holds: all(p.role for p in players) and not role_pile
  someone_starts:
    text: {en: The row of the role table needs exactly one Sheriff., ko: 역할 표에는 보안관이 꼭 한 명 있어야 합니다.}
    after: set_up
    holds: first_player and count(players where it.role == sheriff) <= 1
  everyone_has_a_character:
    text: {en: There must be a character for every seat., ko: 인물은 인원수만큼 있어야 합니다.}
    after: deal_characters
    holds: all(p.character for p in players)
  the_deck_is_large_enough:
    text: {en: There must be enough cards to deal the opening hands., ko: 처음에 나눠 줄 카드가 모자라면 안 됩니다.}
    after: set_up
    holds: deck
  the_dead_hold_nothing:
    after: turn
    holds: all(not belongings(p) for p in players where not it.alive)
  the_living_have_life:
    after: turn
    holds: all(p.life > 0 for p in living)
  nothing_is_left_lying:
    after: turn
    holds: not middle and not player.aside
  hand_limit_is_kept:
    after: turn
    holds: count(player.hand) <= hand_limit(player)

measures:
  turns:
    name: {en: Turns, ko: 진행한 차례}
    is: turns
  early_deaths:
    name: {en: Players out before their first turn, ko: 첫 차례 전에 탈락한 사람}
    is: count(players where not it.alive and not it.has_played)

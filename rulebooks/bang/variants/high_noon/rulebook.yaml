extends: bang
name: {en: High Noon, ko: 하이 눈}
text:
  en: Thirteen events. From the Sheriff's second turn on, a new one changes the rules each round.
  ko: 사건 카드 13장이 더해집니다. 보안관의 두 번째 차례부터 한 바퀴마다 새 사건이 규칙을 바꿉니다.
include: [advice.yaml, examples.yaml]

add:
  kinds.event:
    name: {en: an event, ko: 사건}
    has: {comes_last: no}
    starts_in: event_deck
  kinds.player.has.ghost: no
  names.events: {en: Events, ko: 사건}
  names.comes_last: {en: Comes last, ko: 맨 마지막}

  zones.current_event: {name: {en: Event, ko: 사건}, holds: event, single: yes, seen_by: everyone, active: yes, says: ""}
  zones.next_event:
    name: {en: Next event, ko: 다음 사건}
    holds: event
    single: yes
    seen_by: everyone
    says: {en: "The next event will be {things}.", ko: "다음 사건은 {things}입니다."}
  zones.event_deck: {name: {en: Events to come, ko: 남은 사건}, holds: event, seen_by: nobody}
  display.hide: [event_deck]
  display.players.ghost: {name: {en: Ghost, ko: 유령}, when: player.ghost, show: {en: ghost, ko: 유령}}

  hooks.new_events:
    name: {en: Events, ko: 사건}
    text:
      en: >-
        Shuffle the events into a pile, with High Noon at the bottom, and keep the next one face up for all to see. From
        the first player's second turn on, the next event replaces the old one before anything else in that player's
        turn. It applies to everyone.
      ko: >-
        사건 카드를 섞어 하이 눈이 맨 아래에 오게 쌓고, 다음 사건은 모두가 보도록 앞면으로 둡니다. 첫 사람의 두 번째
        차례부터, 그 사람이 차례를 시작하기 전마다 다음 사건이 지난 사건을 대신합니다. 사건은 모두에게 적용됩니다.
    after:
      set_up: foretell()
    before:
      pass_to:
        when: player == first_player and turns > 0 and next_event
        do: |
          move(current_event, box)
          move(next_event, current_event)
          arrive(current_event)
          foretell()
          settle(none)
    rules:
      foretell: |
        let early = event_deck where not it.comes_last
        move(pick(early if early else event_deck), next_event)
      arrive:
        takes: {event: event}
        says: {en: "New event: {event}.", ko: "새 사건: {event}"}
        tone: loud

  events.blessing:
    name: {en: Blessing, ko: 축복}
    text: {en: Every card counts as a heart., ko: 모든 카드를 하트로 칩니다.}
    modify:
      suit: {when: card, to: hearts}

  events.curse:
    name: {en: Curse, ko: 저주}
    text: {en: Every card counts as a spade., ko: 모든 카드를 스페이드로 칩니다.}
    modify:
      suit: {when: card, to: spades}

  events.ghost_town:
    name: {en: Ghost Town, ko: 유령 마을}
    text:
      en: Eliminated players take their turns as ghosts. They draw {cards}, cannot die, count as living for that turn, and leave afterwards.
      ko: 탈락한 사람도 유령이 되어 차례를 갖습니다. 카드를 {cards}장 가져오고, 죽지 않으며, 그 차례 동안은 살아 있는 사람으로 칩니다. 차례가 끝나면 다시 떠납니다.
    numbers: {cards: 3}
    modify:
      takes_turn: yes
      survivors: players where it in value or it.ghost
      life_to_stay_in: {when: player.ghost, to: 0}
      dying: {when: player.ghost, to: no}
      cards_to_draw: {when: player.ghost, to: cards, rank: -1}  # A character's own number wins.
    before:
      turn:
        when: not player.alive
        says: {en: "{player} returns as a ghost.", ko: "{player}이/가 유령이 되어 돌아옵니다."}
        do: |
          player.ghost = yes
          player.alive = yes
      damage:
        when: victim.ghost
        do: |
          amount = min(amount, victim.life)
          if amount <= 0:
            stop
      discard_phase:
        when: player.ghost and count(player.hand) > hand_limit(player)
        says: {en: "The ghost of {player} must discard before leaving.", ko: "{player}의 유령은 떠나기 전에 카드를 버려야 합니다."}
        do: nothing
    after:
      turn:
        when: player.ghost
        says: {en: "The ghost of {player} leaves.", ko: "{player}의 유령이 떠납니다."}
        do: |
          player.ghost = no
          player.alive = no
          player.life = 0
          judge(player, none)
          leave(player)

  events.gold_rush:
    name: {en: Gold Rush, ko: 골드 러시}
    text: {en: Turns go counter-clockwise. Cards still work clockwise., ko: 차례가 반시계 방향으로 돕니다. 카드 효과는 그대로 시계 방향입니다.}
    modify:
      next_seat: last(clockwise(player))

  events.hangover:
    name: {en: Hangover, ko: 숙취}
    text: {en: Characters have no abilities., ko: 모든 인물이 능력을 잃습니다.}
    silences: characters

  events.shootout:
    name: {en: Shootout, ko: 총격전}
    text: {en: Everyone may play one more BANG! each turn., ko: 차례마다 뱅!을 한 장 더 쓸 수 있습니다.}
    modify:
      bang_limit: value + 1

  events.the_daltons:
    name: {en: The Daltons, ko: 돌턴 형제}
    text:
      en: When it arrives, everyone with a blue card in play chooses one to discard.
      ko: 이 사건이 시작될 때, 앞에 파란색 카드가 있는 사람은 그중 한 장을 골라 버립니다.
    after:
      arrive: |
        for player in clockwise(active):
          let blue_cards = player.table where it.border == blue
          if blue_cards:
            discard(choose(player, blue_cards, which_to_discard))

  events.the_doctor:
    name: {en: The Doctor, ko: 의사}
    text: {en: "When it arrives, the living players with the least life regain 1.", ko: "이 사건이 시작될 때, 생명력이 가장 적은 사람들이 1씩 회복합니다."}
    after:
      arrive: |
        let least = min(p.life for p in living)
        for patient in living where it.life == least:
          heal(patient, 1)

  events.the_reverend:
    name: {en: The Reverend, ko: 목사}
    text: {en: "Beer cannot be played, even by a dying player.", ko: 죽을 위기일 때에도 맥주를 쓸 수 없습니다.}
    forbids:
      beer: yes

  events.the_sermon:
    name: {en: The Sermon, ko: 설교}
    text: {en: "Nobody may use BANG! cards in their own turn, even in a Duel.", ko: 자기 차례에는 결투에서도 뱅!을 쓸 수 없습니다.}
    forbids:
      bang: player == active

  events.thirst:
    name: {en: Thirst, ko: 갈증}
    text: {en: "Everyone draws one card fewer, but at least one.", ko: "차례에 카드를 한 장 덜 가져오되, 적어도 한 장은 가져옵니다."}
    modify:
      cards_to_draw: {when: value > 1, to: value - 1, rank: 1}

  events.train_arrival:
    name: {en: Train Arrival, ko: 열차 도착}
    text: {en: Everyone draws one more card after their draw., ko: 차례에 카드를 가져온 뒤 한 장 더 가져옵니다.}
    after:
      draw_phase: draw(player, 1)

  events.high_noon:
    name: {en: High Noon, ko: 하이 눈}
    text:
      en: Each player loses 1 life as their turn starts, before any check. It stays to the end.
      ko: 차례를 시작할 때마다 가장 먼저 생명력을 1 잃습니다. 게임이 끝날 때까지 계속됩니다.
    comes_last: yes
    before:
      turn: |
        damage(player, 1, none)
        if not player.alive:
          stop

  invariants.ghosts_leave:
    after: turn
    holds: not any(p.ghost for p in players)

  rulings.ghosts:
    en: In its turn, and only then, a ghost counts as living, for distance, for Beer and for who wins. So the game may end when it leaves.
    ko: 유령은 자기 차례에만 살아 있는 사람으로 쳐서 거리, 맥주, 승패를 따집니다. 그래서 유령이 떠날 때 게임이 끝날 수도 있습니다.
  rulings.a_ghost_leaves:
    en: A ghost that leaves loses all its cards. For Vulture Sam, Greg Digger and Herb Hunter, it is eliminated again.
    ko: 떠나는 유령은 카드를 모두 잃습니다. 벌쳐 샘, 그레그 디거, 허브 헌터에게는 다시 탈락한 것으로 칩니다.
  rulings.the_life_of_a_ghost:
    en: "Our ruling: a ghost returns with 0 life. It may regain life, and lose or spend all of that. It discards as usual before it leaves."
    ko: "자체 판정: 유령은 생명력 0으로 돌아옵니다. 회복할 수 있고, 회복한 만큼은 모두 잃거나 낼 수 있습니다. 떠나기 전에 평소처럼 카드를 버립니다."
  rulings.the_draw_of_a_ghost:
    en: "Our ruling: a ghost whose character draws a number of its own draws that number. Returning with an empty hand earns no card."
    ko: "자체 판정: 가져오는 장수가 따로 정해진 인물은 유령일 때도 그 장수를 가져옵니다. 빈손으로 돌아왔다고 카드를 더 받지는 않습니다."
  rulings.ghosts_for_three:
    en: "Our ruling: with three players, a ghost that eliminates its own quarry wins at once."
    ko: "자체 판정: 3인 게임에서는 유령도 자기 사냥감을 직접 제거하면 곧바로 이깁니다."
  rulings.thirst_leaves_one_card:
    en: "Our ruling: Thirst never takes away a player's only card of the draw."
    ko: "자체 판정: 원래 한 장만 가져오는 사람은 갈증 중에도 그 한 장을 가져옵니다."
  rulings.events_for_three:
    en: "Our ruling: with three players, events change at the Deputy's seat, even after the Deputy is out."
    ko: "자체 판정: 3인 게임에서는 부관이 탈락한 뒤에도 부관의 자리에서 사건이 바뀝니다."
  rulings.the_sermon_and_substitutes:
    en: "Our ruling: under The Sermon a card counts as what it is used as."
    ko: "자체 판정: 설교 중에는 카드를 무엇으로 쓰는지를 따집니다."

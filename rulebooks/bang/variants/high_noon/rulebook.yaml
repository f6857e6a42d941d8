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
      en: From the first player's second turn on, the next event replaces the old one before anything else in that turn.
      ko: 첫 사람의 두 번째 차례부터, 그 차례를 시작하기 전에 다음 사건이 지난 사건을 대신합니다.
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
      en: Eliminated players take their turns as ghosts. They draw {cards}, cannot die, never count as survivors, and leave afterwards.
      ko: 탈락한 사람도 유령이 되어 차례를 갖습니다. 카드를 {cards}장 가져오고, 죽지 않지만 생존자로 치지도 않으며, 차례가 끝나면 다시 떠납니다.
    numbers: {cards: 3}
    modify:
      takes_turn: yes
      survivors: value where not it.ghost
      dying: {when: player.ghost, to: no}
      cards_to_draw: {when: player.ghost, to: cards, rank: 1}
    before:
      turn:
        when: not player.alive
        says: {en: "{player} returns as a ghost.", ko: "{player}이/가 유령이 되어 돌아옵니다."}
        do: |
          player.ghost = yes
          player.alive = yes
      damage: {when: victim.ghost, do: stop}
      discard_phase: {when: player.ghost, do: stop}
    after:
      turn:
        when: player.ghost
        says: {en: "The ghost of {player} leaves.", ko: "{player}의 유령이 떠납니다."}
        do: |
          player.ghost = no
          player.alive = no
          player.life = 0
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
    text: {en: "When it arrives, everyone with a blue card in play discards one.", ko: "이 사건이 시작될 때, 앞에 파란색 카드가 있는 사람은 그중 한 장을 버립니다."}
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
    text: {en: Everyone draws one card fewer., ko: 차례에 카드를 한 장 덜 가져옵니다.}
    modify:
      cards_to_draw: {to: value - 1, rank: 1}

  events.train_arrival:
    name: {en: Train Arrival, ko: 열차 도착}
    text: {en: Everyone draws one more card after their draw., ko: 차례에 카드를 가져온 뒤 한 장 더 가져옵니다.}
    after:
      draw_phase: draw(player, 1)

  events.high_noon:
    name: {en: High Noon, ko: 하이 눈}
    text: {en: Each player loses 1 life as their turn starts. It stays to the end., ko: 차례를 시작할 때마다 생명력을 1 잃습니다. 게임이 끝날 때까지 계속됩니다.}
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
    en: "Our ruling: a ghost counts for distance and as a player left only in its turn, and never as a survivor."
    ko: "자체 판정: 유령은 자기 차례에만 거리와 남은 인원에 넣고, 생존자로는 치지 않습니다."
  rulings.events_for_three:
    en: "Our ruling: with three players, events change at the Deputy's seat, even after the Deputy is out."
    ko: "자체 판정: 3인 게임에서는 부관이 탈락한 뒤에도 부관의 자리에서 사건이 바뀝니다."
  rulings.the_sermon_and_substitutes:
    en: "Our ruling: under The Sermon a card counts as what it is used as."
    ko: "자체 판정: 설교 중에는 카드를 무엇으로 쓰는지를 따집니다."

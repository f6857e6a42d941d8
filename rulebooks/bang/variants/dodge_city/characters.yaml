add:
  characters.apache_kid:
    name: {en: Apache Kid, ko: 아파치 키드}
    text: {en: "Other players' diamonds cannot touch him.", ko: 다른 사람이 낸 다이아몬드 카드의 영향을 받지 않습니다.}
    life: 3
    modify:
      targets:
        when: suit(card) == diamonds
        to: value where it != owner

  characters.belle_star:
    name: {en: Belle Star, ko: 벨 스타}
    text: {en: "In her turn, other players' cards in play do nothing.", ko: 이 인물의 차례에는 다른 사람 앞에 놓인 카드가 효과를 잃습니다.}
    life: 4
    silences: (card for rival in others(owner) for card in rival.table) if active == owner and owner.alive else []

  characters.bill_noface:
    name: {en: Bill Noface, ko: 빌 노페이스}
    text: {en: "Draws 1 card, and 1 more for each life he is missing.", ko: "차례에 카드를 1장, 그리고 잃은 생명력만큼 더 가져옵니다."}
    life: 4
    modify:
      cards_to_draw: {when: player == owner, to: 1 + owner.max_life - owner.life}

  characters.chuck_wengam:
    name: {en: Chuck Wengam, ko: 척 웬감}
    text:
      en: In his turn, may pay 1 life for {amount} cards as often as he likes, but never his last.
      ko: 자기 차례에 생명력 1을 내고 카드를 {amount}장 가져올 수 있습니다. 마지막 생명력은 낼 수 없습니다.
    life: 4
    numbers: {amount: 2}
    during:
      play:
        requires:
          not_his_last:
            that: player.life > life_to_stay_in(player)
            otherwise: {en: you have no life to spare, ko: 더 낼 수 있는 생명력이 없습니다}
        do: |
          player.life -= 1
          draw(player, amount)

  characters.doc_holyday:
    name: {en: Doc Holyday, ko: 닥 홀리데이}
    text:
      en: Once in his turn, may discard two cards to shoot a player within his reach.
      ko: 자기 차례에 한 번, 카드 두 장을 버리고 사정거리 안의 한 사람을 쏠 수 있습니다.
    life: 4
    has: {uses: 0}
    before:
      play_phase: this.uses = 0
    during:
      play:
        target: others(player)
        requires:
          once_a_turn:
            that: this.uses == 0
            otherwise: {en: you have done that this turn, ko: 이번 차례에 이미 썼습니다}
          two_cards:
            that: count(player.hand) >= 2
            otherwise: {en: it takes two cards, ko: 카드가 두 장 필요합니다}
          in_reach:
            that: distance(player, target) <= reach(player)
            otherwise:
              en: distance {distance(player, target)}, your reach is {reach(player)}
              ko: 거리는 {distance(player, target)}, 내 사정거리는 {reach(player)}입니다
          can_touch:
            that: any(target in targets(player, card) for card in player.hand)
            otherwise: {en: none of your cards can touch that player, ko: 그 사람에게 통하는 카드가 손에 없습니다}
        do: |
          this.uses += 1
          discard(choose(player, player.hand where target in targets(player, it), which_to_discard))
          discard_from_hand(player)
          shoot(player, target, 1)

  characters.elena_fuente:
    name: {en: Elena Fuente, ko: 엘레나 푸엔테}
    text: {en: May use any card in her hand as a Missed!., ko: 손에 든 아무 카드나 빗나감!으로 쓸 수 있습니다.}
    life: 3
    substitutes:
      missed: owner.hand

  characters.greg_digger:
    name: {en: Greg Digger, ko: 그레그 디거}
    text: {en: "Regains {amount} life whenever another player is eliminated.", ko: "다른 사람이 탈락할 때마다 생명력을 {amount} 회복합니다."}
    life: 4
    numbers: {amount: 2}
    after:
      leave:
        when: owner.alive
        do: heal(owner, amount)

  characters.herb_hunter:
    name: {en: Herb Hunter, ko: 허브 헌터}
    text:
      en: Draws {amount} cards whenever another player is eliminated, on top of any bounty.
      ko: 다른 사람이 탈락할 때마다 현상금과 별도로 카드를 {amount}장 가져옵니다.
    life: 4
    numbers: {amount: 2}
    after:
      leave:
        when: owner.alive
        do: draw(owner, amount)

  characters.jose_delgado:
    name: {en: José Delgado, ko: 호세 델가도}
    text:
      en: Up to {limit} times in his turn, may discard a blue card from his hand to draw {amount}.
      ko: 자기 차례에 {limit}번까지, 손에 든 파란색 카드를 버리고 카드를 {amount}장 가져올 수 있습니다.
    life: 4
    numbers: {limit: 2, amount: 2}
    has: {uses: 0}
    before:
      play_phase: this.uses = 0
    during:
      play:
        choose:
          card: player.hand where it.border == blue
        requires:
          twice_a_turn:
            that: this.uses < limit
            otherwise: {en: "you have done that {limit} times this turn", ko: "이번 차례에 이미 {limit}번 썼습니다"}
        do: |
          this.uses += 1
          discard(card)
          draw(player, amount)

  characters.molly_stark:
    name: {en: Molly Stark, ko: 몰리 스타크}
    text:
      en: Draws a card for each one that she chooses to use from her hand out of turn. In a Duel she waits for its end.
      ko: 자기 차례가 아닐 때 손에서 스스로 카드를 쓰면 그만큼 가져옵니다. 결투 중에는 결투가 끝난 뒤에 가져옵니다.
    life: 4
    has: {owed: 0}
    before:
      spend:
        when: card in owner.hand and active != owner
        do: this.owed += 1
    after:
      settle: |
        draw(owner, this.owed)
        this.owed = 0

  characters.pat_brennan:
    name: {en: Pat Brennan, ko: 팻 브레넌}
    text: {en: May take one card in play from any player in place of his draw., ko: 차례에 카드를 가져오는 대신 누군가의 앞에 놓인 카드 한 장을 가져올 수 있습니다.}
    life: 4
    before:
      draw_phase:
        when: player == owner and any(p.table for p in players)
        do: |
          let card = choose(owner, [card for p in players for card in p.table] + [none], which_from_play)
          if card:
            move(card, owner.hand)
            stop
    questions:
      which_from_play:
        ask: {en: Take a card in play in place of your draw?, ko: 더미 대신 앞에 놓인 카드를 가져올까요?}
        none: {en: Draw from the deck, ko: 더미에서 가져오기}
        says_none: ""

  characters.pixie_pete:
    name: {en: Pixie Pete, ko: 픽시 피트}
    text: {en: "Draws {amount} cards each turn.", ko: "차례마다 카드를 {amount}장 가져옵니다."}
    life: 3
    numbers: {amount: 3}
    modify:
      cards_to_draw: {when: player == owner, to: amount}

  characters.sean_mallory:
    name: {en: Sean Mallory, ko: 숀 맬러리}
    text: {en: "May keep up to {limit} cards when his turn ends.", ko: "차례를 마칠 때 카드를 {limit}장까지 들고 있을 수 있습니다."}
    life: 3
    numbers: {limit: 10}
    modify:
      hand_limit: {when: player == owner, to: limit}

  characters.tequila_joe:
    name: {en: Tequila Joe, ko: 테킬라 조}
    text: {en: "His Beer heals {amount} life.", ko: "맥주를 마시면 생명력을 {amount} 회복합니다."}
    life: 4
    numbers: {amount: 2}
    before:
      drink: {when: player == owner, do: strength = amount}

  characters.vera_custer:
    name: {en: Vera Custer, ko: 베라 커스터}
    text:
      en: Before her draw, copies another living character's ability. It lasts through the checks that start her next turn.
      ko: 카드를 가져오기 전에 살아 있는 다른 인물의 능력을 빌려, 다음 차례를 시작하며 카드를 펼칠 때까지 씁니다.
    life: 3
    before:
      turn:
        rank: 3
        when: player == owner
        says: {en: "{owner} chooses whose ability to copy.", ko: "{owner}이/가 능력을 빌릴 사람을 고릅니다."}
        tone: filler
        do: |
          owner.copying = choose(owner, others(owner), whom_to_copy)
          act_as(this, owner.copying.character)
          this.copy_is_ending = no
          settle(none)
      leave:  # She and the real Vulture Sam take turns.
        rank: -1
        when: owner.alive and owner.copying in living and owner.copying.character == vulture_sam
        do: |
          while victim.hand or victim.table:
            for heir in others(victim) where it in [owner, owner.copying]:
              if can_be_robbed(heir, victim):
                move(rob(heir, victim), heir.hand)
    questions:
      whom_to_copy:
        ask: {en: Copy whose ability?, ko: 누구의 능력을 빌릴까요?}
        says: {en: "{player} copies the ability of {choice}.", ko: "{player}이/가 {choice}의 능력을 빌립니다."}
        tone: friendly

  # This is no ability of hers, so it also happens while abilities are switched off.
  kinds.player.has.copying: player
  kinds.character.has.copy_is_ending: no
  hooks.copies_wear_off:
    before:
      begin_turn:
        when: player.copying
        do: player.character.copy_is_ending = yes
      turn:
        rank: 2  # after Dynamite and Jail
        do: end_old_copy(player)
    after:
      pass_to: end_old_copy(player)  # A turn that is lost never gets as far as the hook above.
    rules:
      end_old_copy:
        takes: {player: player}
        do: |
          if player.copying and player.character.copy_is_ending:
            player.copying = none
            act_as(player.character, none)

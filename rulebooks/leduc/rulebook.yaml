format: 1
name: {en: Leduc poker, ko: 르덕 포커}
text:
  en: Poker with six cards. Each player holds one, bets, sees a shared card and bets again. A pair wins, or else the higher card.
  ko: 여섯 장으로 하는 포커입니다. 한 장씩 받아 베팅하고, 공용 카드를 본 뒤 다시 베팅합니다. 페어가 이기고, 없으면 높은 카드가 이깁니다.
players: 2

settings: {ante: 1, first_raise: 2, second_raise: 4, raises_per_round: 2}
state: {stake: 0, raises: 0, to_act: 0}

words:
  suit: [spades, hearts]
names:
  spades: ♠
  hearts: ♥
  bet: {en: Bet, ko: 건 돈}
  rank: {en: Rank, ko: 순위}
  cards: {en: Cards, ko: 카드}
  ante: {en: Ante, ko: 참가비}
  first_raise: {en: A raise in the first round, ko: 첫 라운드의 레이즈}
  second_raise: {en: A raise in the second round, ko: 둘째 라운드의 레이즈}
  raises_per_round: {en: Raises each round, ko: 라운드당 레이즈 횟수}

kinds:
  player:
    has: {bet: 0}
  card:
    name: {en: a card, ko: 카드}
    has: {rank: 0, suit: suit}
    starts_in: deck
    spelling:
      suit: {S: spades, H: hearts}
cards:
  jack: {name: J, rank: 1, copies: [S, H]}
  queen: {name: Q, rank: 2, copies: [S, H]}
  king: {name: K, rank: 3, copies: [S, H]}

zones:
  hand: {name: {en: Hand, ko: 손}, holds: card, per: player, seen_by: owner}
  deck: {name: {en: Deck, ko: 더미}, holds: card, seen_by: nobody}
  shared: {name: {en: Shared card, ko: 공용 카드}, holds: card, seen_by: everyone}

values:
  rival:
    takes: {player: player}
    is: p2 if player == p1 else p1
  strength:
    takes: {player: player}
    is: first(player.hand).rank + (10 if first(player.hand).rank == first(shared).rank else 0)

rules:
  game:
    name: {en: A hand, ko: 한 판}
    text:
      en: >-
        Both put in {settings.ante} and get a secret card from the shuffled deck. Bet, turn up one shared card, bet
        again, then show your cards. A raise is {settings.first_raise} before the shared card and
        {settings.second_raise} after it.
      ko: >-
        둘 다 {settings.ante}을/를 내고, 섞은 더미에서 한 장씩 받아 혼자 봅니다. 베팅하고, 공용 카드 한 장을 펼치고,
        다시 베팅한 뒤 패를 공개합니다. 레이즈는 공용 카드 전에는 {settings.first_raise}, 뒤에는
        {settings.second_raise}입니다.
    do: |
      stake = settings.ante
      for player in players:
        player.bet = stake
        move(pick(deck), player.hand)
      betting(settings.first_raise)
      move(pick(deck), shared)
      betting(settings.second_raise)
      reveal(p1.hand)
      reveal(p2.hand)
      end(showdown)
  betting:
    name: {en: A round of betting, ko: 베팅 라운드}
    text:
      en: The first player starts, and you take turns to fold, call or raise. The round ends when both have acted and their bets are level.
      ko: 첫 번째 사람부터 번갈아 폴드, 콜, 레이즈 중 하나를 합니다. 둘 다 한 번 이상 행동하고 건 돈이 같아지면 끝납니다.
    takes: {size: number}
    do: |
      raises = 0
      to_act = 2
      let player = p1
      while to_act > 0:
        to_act -= 1
        offer(betting, player, size)
        player = rival(player)

windows:
  betting:
    takes: {size: number}
    ask: {en: "It costs {stake - player.bet} to call, and {size} more to raise.", ko: "콜은 {stake - player.bet}, 레이즈는 거기에 {size}을/를 더 겁니다."}
    may_pass: no
    actions:
      fold:
        name: {en: Fold, ko: 폴드}
        text:
          en: Give up your bet. You may only when the other has bet more.
          ko: 건 돈을 포기합니다. 상대가 더 많이 걸었을 때만 할 수 있습니다.
        requires:
          facing_a_bet:
            that: player.bet < stake
            otherwise: {en: calling costs nothing, ko: 돈을 더 걸지 않고 콜할 수 있습니다}
        do: end(fold)
      call:
        name: {en: Call, ko: 콜}
        text:
          en: Match the other bet. If they are level, it costs nothing.
          ko: 상대가 건 만큼 맞춥니다. 이미 같으면 더 내지 않습니다.
        do: player.bet = stake
      raise:
        name: {en: Raise, ko: 레이즈}
        text:
          en: Match the other bet and add to it. A round has {settings.raises_per_round} raises at most.
          ko: 상대가 건 만큼 맞추고 더 겁니다. 라운드마다 둘이 합쳐 {settings.raises_per_round}번까지입니다.
        requires:
          under_the_limit:
            that: raises < settings.raises_per_round
            otherwise: {en: "a round has {settings.raises_per_round} raises at most", ko: "레이즈는 라운드마다 {settings.raises_per_round}번까지입니다"}
        do: |
          stake += size
          player.bet = stake
          raises += 1
          to_act = 1

endings:
  fold:
    name: {en: A fold, ko: 폴드}
    text: {en: Whoever folds loses their bet., ko: 폴드한 사람이 건 돈을 잃습니다.}
    score: rival(player).bet if player.bet == stake else -player.bet
  showdown:
    name: {en: A showdown, ko: 쇼다운}
    text:
      en: A pair with the shared card wins the other's bet, or else the higher card does. Equal cards are a draw.
      ko: 공용 카드와 페어인 사람이, 없으면 높은 카드를 든 사람이 상대가 건 돈을 가져갑니다. 같으면 비깁니다.
    score: stake if strength(player) > strength(rival(player)) else -stake if strength(player) < strength(rival(player)) else 0

invariants:
  nobody_bets_past_the_stake: all(p.bet <= stake for p in players)

display:
  status:
    pot: {name: {en: Pot, ko: 판돈}, show: "{p1.bet + p2.bet}"}

examples:
  a_pair_beats_a_king:
    picks: [jack_S, king_S, jack_H]
    play: [p1 raise, p2 call, p1 call, p2 call]
    ending: showdown
    winners: [p1]
    expect: stake == 3
  a_round_has_two_raises:
    picks: [queen_S]
    play: [p1 raise, p2 raise]
    refused: {p1 raise: under_the_limit}
    does_not_know: {p2: p1.hand}
  folding_loses:
    play: [p1 call, p2 raise, p1 fold]
    winners: [p2]

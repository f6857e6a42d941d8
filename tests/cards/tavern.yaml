format: 1
name: {en: Tavern, ko: 주막}
players: 2
words: {suit: [hearts, spades], edge: [brown, blue]}
names: {hearts: ♥, spades: ♠, price: {en: Price, ko: 값}}
state: {pot: 0}
kinds:
  card:
    has: {price: 0, rare: no, edge: brown, rank: number, suit: suit}
    starts_in: deck
    used_from: deck
    spelling: {rank: {1: 1, 2: 2}, suit: {H: hearts, S: spades}}
  guest: {}
zones: {deck: {holds: card, seen_by: everyone}}
windows: {play: {ask: "?"}}
rules:
  game: |
    offer(play, p1)
    end(over)
endings: {over: {name: {en: Over, ko: 끝}}}

templates:
  drink: {edge: blue, cost: pot += 1}
guests:
  monk: {name: {en: Monk, ko: 스님}}
cards:
  ale:
    like: drink
    name: {en: Ale, ko: 맥주}
    text: {en: "Gain {amount}.", ko: "{amount}을/를 얻습니다."}
    copies: [1H, 2S]
    price: 3
    numbers: {amount: 2, tip: 1}
    during:
      play: |
        if pot < 3:
          pot += amount
  hat:
    name: {en: Hat, ko: 모자}
    copies: 2
    price: -1
    rare: yes
    during:
      play:
        choose: {low: "[1, 2]", high: "[3, 4]"}
        do: pot = high - low

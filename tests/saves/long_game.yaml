format: 1
name: {en: Long, ko: 긴 게임}
players: 2
settings: {moves: 20}
dice: {d6: [1, 2, 3, 4, 5, 6]}
state: {total: 0}
words: {step: [하나, 둘]}
rules:
  game: |
    repeat settings.moves / 2:
      for p in players:
        if choose(p, [하나, 둘]) == 둘:
          total = sum(roll(d6, 1))
    end(over)
endings:
  over: {name: Over}

names and types:
  variant: |
    examples:
      mine:
        given:
          p1: {hand: [swrod]}
          p2: {lfie: 2}
        start: offer(paly, p1)
        play: [p1 sowrd p2, p9 pass]
        expect: [p2.life = 1, p2 > 1]
        ending: fallne
        refused: {p1 sword p2: alvie}
  says: |
    mine.yaml:5:19 «swrod» error: there is no card `swrod` [example]
      fix: did you mean `sword`?
    mine.yaml:6:12 «lfie» error: a player has no `lfie` [example]
      fix: did you mean `life`?
    mine.yaml:7:18 «paly» error: there is no window `paly` [unknown-name]
      fix: did you mean `play`?
    mine.yaml:8:15 «sowrd» error: there is no entry, action or word `sowrd` [unknown-name]
      fix: did you mean `sword`?
    mine.yaml:8:25 «p9» error: there is no seat `p9` [unknown-name]
      fix: use one of: p1, p2
    mine.yaml:9:22 «=» error: `=` sets a value, and a condition is needed here [syntax]
      fix: write `==` to compare
    mine.yaml:9:27 «p2» error: each side of `>` must be a number, but `p2` is a player [type]
      fix: name one of its numbers, such as `p2.life`
    mine.yaml:10:13 «fallne» error: there is no ending `fallne` [unknown-name]
      fix: did you mean `fallen`?
    mine.yaml:11:28 «alvie» error: there is no requirement `alvie` [unknown-name]
      fix: did you mean `alive`?

a player count that is not offered:
  variant: |
    examples:
      mine: {players: 9, expect: yes}
  says: |
    mine.yaml:3:19 «9» error: this game is not for 9 players [example]
      fix: use one of: 2, 3

# Cards without advice, for misuse.py. All but the Doctor were written after the bots had been tuned.
extends: bang
add:
  cards.doctor:
    like: brown_card
    copies: [2H, 3H]
    during:
      play:
        target: living
        do: heal(target, 2)
  cards.sandstorm:
    like: brown_card
    text: Choose a player, who discards all their cards in play.
    copies: [2C, 3C]
    during:
      play: move(choose(player, living, whom_to_bury).table, discard_pile)
    questions: {whom_to_bury: Whose cards are buried?}
  cards.salvo:
    like: brown_card
    text: Shoot any player twice.
    copies: [2S, 3S]
    during:
      play:
        target: living
        do: |
          repeat 2:
            if target.alive:
              shoot(player, target, 1)
  cards.courier:
    like: brown_card
    text: Another player draws a card and regains 1 life.
    copies: [2D, 3D]
    during:
      play:
        target: others(player)
        do: |
          draw(target, 1)
          heal(target, 1)
  cards.shackle:
    border: blue
    text: Put this before any player. They draw one card fewer.
    copies: [4S, 5S]
    during:
      play:
        target: living where this.entry not in it.table
        do: move(this, target.table)
    modify:
      cards_to_draw: {when: player == owner, to: value - 1}
  cards.vest:
    border: blue
    text: Put this before any player. The next time that they would lose life, it is discarded instead.
    copies: [4H, 5H]
    during:
      play:
        target: living where this.entry not in it.table
        do: move(this, target.table)
    before:
      damage:
        when: victim == owner
        do: |
          discard(this)
          stop

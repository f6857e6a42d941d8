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
  cards.snake:
    like: brown_card
    text: Any player loses 1 life, and then draws a card.
    copies: [2S, 3S]
    during:
      play:
        target: living
        do: |
          damage(target, 1, player)
          if target.alive:
            draw(target, 1)
  cards.parcel:
    like: brown_card
    text: Another player draws 3 cards.
    copies: [2D, 3D]
    during:
      play:
        target: others(player)
        do: draw(target, 3)
  cards.twister:
    like: brown_card
    text: Choose a player, who discards their whole hand.
    copies: [2C, 3C]
    during:
      play: move(choose(player, living, whom_to_strip).hand, discard_pile)
    questions: {whom_to_strip: Whose hand blows away?}
  cards.spotlight:
    border: blue
    text: Put this before any player. Everyone sees them at distance 1, and they may keep only 1 card.
    copies: [4S, 5S]
    during:
      play:
        target: living where this.entry not in it.table
        do: move(this, target.table)
    modify:
      distance: {when: other == owner, rank: 2, to: 1}
      hand_limit: {when: player == owner, to: 1}
  cards.spring:
    border: blue
    text: Put this before any player. They regain 1 life as their turn starts.
    copies: [4H, 5H]
    during:
      play:
        target: living where this.entry not in it.table
        do: move(this, target.table)
    before:
      turn: {when: player == owner, do: "heal(owner, 1)"}

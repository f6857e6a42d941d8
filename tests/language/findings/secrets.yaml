a misspelt audience:
  variant: "change: {zones.hand.seen_by: ownr}"
  says: |
    mine.yaml:2:30 «ownr» error: `seen_by` cannot be `ownr` [bad-choice]
      fix: did you mean `owner`?

an audience that is like no other:
  variant: "change: {zones.hand.seen_by: all}"
  says: |
    mine.yaml:2:30 «all» error: `seen_by` cannot be `all` [bad-choice]
      fix: use one of: everyone, owner, nobody; or write an expression that lists players, such as `players where it != owner`

a misspelt audience of an attribute:
  variant: "add: {kinds.player.has.plan: {is: number, seen_by: onwer}}"
  says: |
    mine.yaml:2:52 «onwer» error: `seen_by` cannot be `onwer` [bad-choice]
      fix: did you mean `owner`?

viewers that are no players:
  variant: "change: {zones.hand.seen_by: owner.life}"
  says: |
    mine.yaml:2:30 «owner.life» error: those who see it must be a list of players, but `owner.life` is a number [type]
      fix: write a list of players here

state with an owner:
  variant: "add: {state.plan: {is: 0, seen_by: owner}}"
  says: |
    mine.yaml:2:36 «owner» error: `state` belongs to the whole game, so it has no owner [zone]
      fix: say who sees it, such as `p1` or `nobody`, or make it an attribute of players

a private attribute without a type:
  variant: "add: {state.plan: {seen_by: p1}}"
  says: |
    mine.yaml:2:13 «plan» error: `state.plan` has no `is` [missing-key]
      fix: add `is` (its type or starting value)

a private attribute of a card:
  variant: "add: {kinds.card.has.curse: {is: 0, seen_by: nobody}}"
  says: |
    mine.yaml:2:37 «seen_by» error: a card can lie hidden, and then `curse` is as secret as the thing is; it cannot have viewers of its own [zone]
      fix: delete `seen_by`, or keep the secret in an attribute of a player

a public attribute that is set together:
  do: |-
    together for p in players:
      p.life = choose(p, [1, 2])
  says: |
    mine.yaml:10:13 «p.life» error: everyone sees `life`, so those who choose later would see this first [out-of-place]
      fix: keep the choice in an attribute with `seen_by: owner`, and use or `reveal` it after the block

leaving a private block:
  do: |-
    privately for target:
      return
  says: |
    mine.yaml:10:13 «return» error: `return` cannot leave a `privately` or `together` block [out-of-place]
      fix: set a name that was made with `let` before the block, and use that after it

together without for:
  do: |-
    together:
      draw(player, 1)
  says: |
    mine.yaml:9:19 «:» error: `together` must be followed by `for` [syntax]
      fix: write `together for NAME in PLAYERS:` or `privately for PLAYERS:`

together for cards:
  do: |-
    together for card in deck:
      nothing
  says: |
    mine.yaml:9:32 «deck» error: those who choose together must be a list of players, but `deck` is a list of cards [type]
      fix: write a list of players here

a die of cards:
  do: roll(deck, 1)
  says: |
    mine.yaml:9:16 «deck» error: the id of a die is needed here [type]
      fix: name one of the `dice`, or give a list of faces such as `range(1, 6)`

an ending that the base's overtakes:
  variant: |-
    add:
      endings.bloodied: {when: any(p.life <= 0 for p in players), winners: p1}
  says: |
    mine.yaml:3:11 «bloodied» warning: a game ended with `fallen` although `bloodied` held too, because a variant's endings are checked last [late-ending]
      skirmish.yaml:108:3 «fallen» it is declared here
      fix: give it `rank: -1` to come first, or `rank: 1` if it should come last

a card that is laid openly while others still choose:
  do: |-
    together for p in players where it.hand:
      p.life -= 0
      move(choose(p, p.hand), p.table)
  says: |
    mine.yaml:11:13 «move(choose(p, p.hand), p.table)» warning: everyone sees this at once, so those who choose later in `together` can tell what was chosen [shown-early]
      mine.yaml:9:29 «players where it.hand» these choose together
      fix: keep the choice in an attribute with `seen_by: owner` or in a hidden zone, and make this change after the block

options that show another's hand:
  variant: |
    add:
      windows.play.actions.steal:
        target: players where it != player
        choose: {card: target.hand where it.power > 0}
        do: move(card, player.hand)
  says: |
    mine.yaml:5:20 «target.hand where it.power > 0» warning: this gives a secret away: the options of `steal` show the player things in `target.hand` that they could not see before [leak]
      fix: let them choose its place: write `choose: {place: "range(1, count(target.hand))"}`, and use `target.hand[place]`; if they are meant to look, use `choose(player, target.hand)` under `do`

a hand that its owner may not see, and plays from:
  variant: |
    change: {zones.hand.seen_by: players where it != owner}
  says: |
    skirmish.yaml:52:7 «play» warning: this gives a secret away: the window `play` offers things from `player.hand`, and so shows the player what they could not see before [leak]
      fix: use an action under `windows.play.actions` instead, with `choose: {place: "range(1, count(player.hand))"}` and `player.hand[place]`; if they are meant to look, use `choose(player, player.hand)` under its `do`

a shipped hand that its owner may no longer see:
  extends: bang
  variant: "change: {zones.hand.seen_by: nobody}"
  says: |
    mine.yaml:2:30 «nobody» warning: this gives a secret away: the window `play` offers things from `player.hand`, and so shows the player what they could not see before [leak]
      fix: use an action under `windows.play.actions` instead, with `choose: {place: "range(1, count(player.hand))"}` and `player.hand[place]`; if they are meant to look, use `choose(player, player.hand)` under its `do`

options that name a place in another's hand:
  variant: |
    add:
      windows.play.actions.steal:
        target: players where it != player
        choose: {place: "range(1, count(target.hand))"}
        do: move(target.hand[place], player.hand)
  says: ""

options that name hidden things which were shown before:
  variant: |
    add:
      windows.rob:
        takes: {victim: player}
        actions:
          steal:
            choose: {card: victim.hand}
            do: move(card, player.hand)
      hooks.spoils:
        after:
          hurt: |
            let robber = first(players where it != victim)
            reveal(victim.hand, robber)
            offer(rob, robber, victim)
  says: ""

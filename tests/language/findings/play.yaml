a row that is missing:
  variant: |
    add:
      players: [4]
  says: |
    mine.yaml:3:3 «players» error: after adding `players`, `setup.life` has no row for 4 (when setting up for 4 players) [fault]
      skirmish.yaml:93:21 «setup.life[count(players)]» it comes to light here
      skirmish.yaml:81:5 «set_up()» reached from rules.game
      fix: adjust this change, or the rule where it comes to light: add one; it has 2, 3
      to see it again: ruleplay test mine.yaml --players 4 --seed 1 --play=

too few to deal:
  variant: |
    remove: [heros.thief]
  says: |
    mine.yaml:2:10 «heros.thief» error: after removing `heros.thief`, the invariant `everyone_has_a_hero` is broken: p is p3, p.hero is none (when setting up for 3 players) [invariant]
      skirmish.yaml:114:3 «everyone_has_a_hero» it comes to light here
      fix: There is a hero for every player.
      to see it again: ruleplay test mine.yaml --players 3 --seed 1 --play=

the change that matters among others:
  variant: |
    change:
      cards.sword.power: 2
      heros.thief.copies: 0
      settings.hand_size: 1
    add:
      cards.potion.copies: [2H]
  says: |
    mine.yaml:4:3 «heros.thief.copies» error: after changing `heros.thief.copies`, the invariant `everyone_has_a_hero` is broken: p is p3, p.hero is none (when setting up for 3 players) [invariant]
      skirmish.yaml:114:3 «everyone_has_a_hero» it comes to light here
      fix: There is a hero for every player.
      to see it again: ruleplay test mine.yaml --players 3 --seed 1 --play=

a hook that sets itself off:
  variant: |
    add:
      hooks.echo:
        after:
          hurt: hurt(victim, 1)
  says: |
    mine.yaml:5:13 «hurt(victim, 1)» error: `hooks.echo.after.hurt` sets itself off again and again (in a game for 2) [endless]
      skirmish.yaml:56:13 «hurt(target, this.power)» reached from cards.sword.during.play
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: add a condition that stops it the second time round
      to see it again: ruleplay test mine.yaml --players 2 --seed 1 --play=

a loop that never ends:
  do: |-
    while player.life > 0:
      draw(player, 1)
  says: |
    mine.yaml:9:11 «while player.life > 0:» error: the rules have run 1,000,000 steps without asking anyone or ending the game (in a game for 2) [endless]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: see that something inside the loop makes its condition false
      to see it again: ruleplay test mine.yaml --players 2 --seed 1 --play=

a game that never ends:
  variant: |
    change:
      rules.game: |
        set_up()
        while yes:
          offer(play, p1)
  says: |
    mine.yaml:3:9 «game» error: the game cannot end: 20,000 uniformly random moves did not finish it (in a game for 2) [cannot-end]
      skirmish.yaml:105:3 «play» after them, p1 is still being asked this
      fix: see that an ending can still be reached and is checked, or add a limit on turns
      to see it again: ruleplay test mine.yaml --players 2 --seed 1 --play=

a game that stops without an ending:
  edit:
    ? |2
          end(tired)
    : |2
          if round > 6:
            end(tired)
  says: |
    mine.yaml:80:3 «game» error: the rule `game` has finished without an ending (in a game for 2) [no-ending]
      fix: call `end(...)` or `check_endings()`
      to see it again: ruleplay test mine.yaml --players 2 --seed 1 --play=

none where a thing is needed:
  do: hurt(target, first(target.table).power)
  says: |
    mine.yaml:9:24 «first(target.table).power» error: `first(target.table).power` needs something that is `none` here (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: test for that first, with `if` or `when`
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

none given to another rule:
  do: hurt(none, 1)
  says: |
    mine.yaml:9:11 «hurt(none, 1)» error: `victim.life` needs something that is `none` here (in a game for 2) [fault]
      skirmish.yaml:102:9 «victim.life» it comes to light here
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: test for that first, with `if` or `when`
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

a division by 0 in play:
  do: hurt(target, 4 / (round - round))
  says: |
    mine.yaml:9:24 «4 / (round - round)» error: this divides by 0 (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: test for that first, with `if` or `when`
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

a seat that this game lacks:
  do: hurt(choose(p3, players), 1)
  says: |
    mine.yaml:9:16 «choose(p3, players)» error: this names a seat that this game does not have (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: go through `players` instead
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

a zone of a seat that this game lacks:
  do: move(top(deck), p3.hand)
  says: |
    mine.yaml:9:27 «p3.hand» error: this names a seat that this game does not have (in a game for 2) [fault]
    …

a pick from no numbers:
  do: hurt(target, pick([1] where it > 1))
  says: |
    mine.yaml:9:24 «pick([1] where it > 1)» error: this list is empty, so it has no number to give (in a game for 2) [fault]
    …

a secret drawn from the box:
  do: |
    move(deck, box)
    move(pick(cards where it in box), player.hand)
  says: |
    mine.yaml:… «pick(cards where it in box)» error: everyone sees into the box, so what is picked from it is no secret…
    …

an item past the end:
  do: hurt(players[9], 1)
  says: |
    mine.yaml:9:16 «players[9]» error: there is no item 9 in a list of 2 (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: positions count from 1
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

the highest of nothing:
  do: hurt(target, max(c.power for c in target.table))
  says: |
    mine.yaml:9:24 «max(c.power for c in target.table)» error: this list is empty, so it has no number to give (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: test the list with `if` first
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

steps outside the circle:
  do: hurt(target, steps_between(player, target, [player]))
  says: |
    mine.yaml:9:24 «steps_between(player, target, [player])» error: `steps_between` is asked about something that is not in the circle (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

a choice without options:
  do: move(choose(player, target.table), deck)
  says: |
    mine.yaml:9:16 «choose(player, target.table)» error: a player has no option to choose, since `target.table` is empty (in a game for 2) [no-options]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: test for that first: put this under `if target.table:`
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

a list that grows too long:
  do: |-
    for n in range(1, 99999):
      nothing
  says: |
    mine.yaml:9:20 «range(1, 99999)» error: this list has grown past 10,000 items (in a game for 2) [limit]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

a number that grows too large:
  do: |-
    repeat 40:
      player.life += player.life
  says: |
    mine.yaml:10:13 «player.life += player.life» error: this number has grown past 1,000,000,000 (in a game for 2) [limit]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

too many options:
  variant: |
    add:
      windows.play.actions:
        bid:
          choose: {a: "range(1, 200)", b: "range(1, 200)"}
          do: nothing
  says: |
    mine.yaml:5:20 «range(1, 200)» error: this decision has more than 20,000 options (when setting up for 2 or 3 players) [limit]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: ask for it in several steps
      to see it again: ruleplay test mine.yaml --players 2 --seed 1 --play=

two things in a zone for one:
  do: move(target.hero, player.hero)
  says: |
    mine.yaml:9:11 «move(target.hero, player.hero)» error: `hero` holds a single thing, and is given a second (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: move the first one away
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

no spare left:
  do: move(spare(sword), deck)
  says: |
    mine.yaml:9:16 «spare(sword)» error: no `sword` is left in the box, which had 4 (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: raise `cards.sword.copies`
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

fewer than no dice:
  do: let r = roll(d2, 0 - round)
  variant: |2
      dice.d2: [1, 2]
  says: |
    mine.yaml:9:19 «roll(d2, 0 - round)» error: -1 dice cannot be rolled (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

a piece off the board:
  do: move(spare(runner), step(a1, south))
  variant: |2
      board: {files: 3, ranks: 2}
      kinds.pawn: {on_board: yes}
      pawns.runner: {copies: 2}
  says: |
    mine.yaml:9:11 «move(spare(runner), step(a1, south))» error: `runner_1` is moved to `none`, off the board (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: test the cell first
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

two pieces on a cell:
  do: |-
    move(first(pawns), a1)
    move(last(pawns), a1)
  variant: |2
      board: {files: 3, ranks: 2}
      kinds.pawn: {on_board: yes}
      pawns.runner: {copies: 2}
  says: |
    mine.yaml:10:11 «move(last(pawns), a1)» error: `runner_2` is moved to a1, where `runner_1` stands (in a game for 2) [fault]
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: a cell holds one thing
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

an invariant of one's own:
  variant: |
    add:
      invariants.nobody_is_a_giant: all(p.life < 5 for p in players)
  says: |
    mine.yaml:3:14 «nobody_is_a_giant» error: the invariant `nobody_is_a_giant` is broken: p is p1, p.life is 5 (in a game for 2) [invariant]
      fix: change the rule that leads to this, or the invariant if it is not meant to hold any more
      to see it again: ruleplay test mine.yaml --players 2 --seed 17 --play=

an invariant after a rule:
  variant: |
    add:
      invariants.gentle: {after: hurt, holds: amount < 1}
  says: |
    mine.yaml:3:14 «gentle» error: the invariant `gentle` is broken: amount is 1 (in a game for 2) [invariant]
      skirmish.yaml:102:9 «victim.life -= max(0, amount)» reached from rules.hurt
      skirmish.yaml:56:13 «hurt(target, this.power)» reached from cards.sword.during.play
      skirmish.yaml:86:9 «offer(play, player)» reached from rules.game
      fix: change the rule that leads to this, or the invariant if it is not meant to hold any more
      to see it again: ruleplay test mine.yaml --players 2 --seed 13 --play=

a card that breaks an invariant:
  do: move(target.hero, heroes_left)
  says: |
    mine.yaml:3:3 «cards.axe» error: after adding `cards.axe`, the invariant `everyone_has_a_hero` is broken: p is p2, p.hero is none (in a game for 2) [invariant]
      skirmish.yaml:114:3 «everyone_has_a_hero» it comes to light here
      fix: There is a hero for every player.
      to see it again: ruleplay test mine.yaml --players 2 --seed 15 --play=

a choice without options inside a shipped rule:
  extends: bang
  variant: |
    add:
      hooks.toll:
        before:
          turn:
            do: |
              let payer = player
              repeat 20:
                discard_from_hand(payer)
  says: |
    mine.yaml:9:13 «discard_from_hand(payer)» error: a player has no option to choose, since `payer.hand` is empty (in a game for 5) [no-options]
      (shipped) it comes to light here
      (shipped) reached from rules.pass_to
      fix: test for that first: put this under `if payer.hand:`
      to see it again: …

a choice without options for someone who has no name in the caller:
  extends: bang
  variant: |
    add:
      hooks.toll:
        before:
          turn: |
            repeat 99:
              discard_from_hand(pick(players))
  says: |
    mine.yaml:7:11 «discard_from_hand(pick(players))» error: a player has no option to choose, since `player.hand` is empty (in a game for 6) [no-options]
      (shipped) it comes to light here
      (shipped) reached from rules.pass_to
      fix: do this only if there is something to choose
      to see it again: …

a window without options:
  variant: "add: {windows.play.may_pass: no, cards.sword.requires: {never: round < 0}}"
  says: |
    mine.yaml:2:34 «cards.sword.requires» error: after adding `cards.sword.requires`, a player must act in the window `play`, but has no option (when setting up for 2 or 3 players) [no-options]
      skirmish.yaml:86:9 «offer(play, player)» it comes to light here
      fix: adjust this change, or the rule where it comes to light: let them pass then, by `windows.play.may_pass`, or give it an action that is always allowed
      to see it again: …

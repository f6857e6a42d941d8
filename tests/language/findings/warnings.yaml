a card without an action:
  variant: |
    add:
      cards.axe: {name: Axe, copies: [2H]}
  says: |
    mine.yaml:3:9 «axe» warning: `cards.axe` can never be played: it has no action [never-playable]
      fix: say what it does under `during:`, such as `play: ...`

a card whose action is removed:
  variant: |
    remove: [cards.potion.during]
  says: |
    mine.yaml:2:10 «cards.potion.during» warning: `cards.potion` can never be played: it has no action [never-playable]
      fix: say what it does under `during:`, such as `play: ...`

an entry that stays in the box:
  variant: |
    add:
      kinds.token: {copies: 2}
      tokens.gold: {name: Gold}
  says: |
    mine.yaml:4:10 «gold» warning: `tokens.gold` never comes into the game: it starts in the box, and nothing takes it out [never-playable]
      fix: name `gold` where the others of its kind are set up, such as in a table under `setup`

a card that is never used up:
  variant: |
    add:
      cards.axe: {during: {play: nothing}}
  says: |
    mine.yaml:3:24 «play» warning: `cards.axe` stays in `hand` when played, so it is never used up [never-spent]
      fix: add `like: spent`, or move `this` somewhere in its script

a card without copies:
  variant: |
    add:
      cards.axe: {like: spent, copies: [], during: {play: nothing}}
  says: |
    mine.yaml:3:28 «copies» warning: `cards.axe` has no copies, so it is never in the game [never-playable]
      fix: give it some `copies`

a window that nothing opens:
  variant: |
    add:
      windows.dodge: {ask: Dodge?}
      cards.axe: {like: spent, during: {dodge: nothing}}
  says: |
    mine.yaml:4:37 «dodge» warning: `cards.axe` can never be played during `dodge`: nothing opens that window [never-playable]
      mine.yaml:3:11 «dodge» the window is declared here
      fix: open it in a rule or hook with `offer(dodge, ...)`, or use another window

an action from a zone that it never reaches:
  variant: |
    add:
      cards.axe: {like: spent, during: {play from table: nothing}}
  says: |
    mine.yaml:3:37 «play from table» warning: `cards.axe` can never be played during `play`: nothing ever moves it to `table` [never-playable]
      fix: give it an action that moves it to `table`, or use it from another zone

a requirement that never holds:
  variant: |
    change:
      cards.sword.during.play.requires.alive: 1 > 2
  says: |
    mine.yaml:3:43 «1 > 2» warning: `cards.sword` can never be played during `play`: `alive` never holds [never-playable]
      fix: make the condition depend on the game

an action without candidates:
  variant: |
    change:
      cards.sword.during.play.target: players where no
  says: |
    mine.yaml:3:35 «players where no» warning: `cards.sword` can never be played during `play`: there is never any `target` to choose [never-playable]
      fix: list what may be chosen

a hook on a card that never stays in play:
  variant: |
    add:
      cards.sword.after: {hurt: nothing}
  says: |
    mine.yaml:3:23 «hurt» warning: `cards.sword.after.hurt` can never run: abilities apply only in `table`, and nothing moves `sword` there [never-runs]
      fix: give it an action that moves it there, or put the hook under `hooks`, where it always applies

a hook on a kind that is never active:
  variant: |
    add:
      heros.knight.after: {hurt: nothing}
  says: |
    mine.yaml:3:24 «hurt» warning: `heros.knight.after.hurt` can never run: abilities apply only in an active zone, and none holds a hero [never-runs]
      fix: put it under `hooks`, where it always applies, or give the zone `active: yes`

a hook on a rule that is never called:
  variant: |
    add:
      rules.rest: nothing
      hooks.house: {after: {rest: nothing}}
  says: |
    mine.yaml:4:25 «rest» warning: `hooks.house.after.rest` can never run: the game never comes to `rest` [never-runs]
      mine.yaml:3:9 «rest» it is declared here
      fix: use `rest` in a script, or hook something else

a modifier of a value that is never read:
  variant: |
    add:
      values.luck: 1
      hooks.house: {modify: {luck: 2}}
  says: |
    mine.yaml:4:26 «luck» warning: `hooks.house.modify.luck` can never run: the game never comes to `luck` [never-runs]
      mine.yaml:3:10 «luck» it is declared here
      fix: use `luck` in a script, or hook something else

a hook whose condition never holds:
  when: amount > 1 and no
  says: |
    mine.yaml:8:11 «amount > 1 and no» warning: `hooks.house.after.hurt` can never run: its `when` never holds [never-runs]
      fix: make the condition depend on the game, or remove the hook

a hook behind one that always replaces its rule:
  variant: |
    add:
      hooks.one: {instead: {hurt: nothing}}
      hooks.two: {instead: {hurt: nothing}}
  says: |
    mine.yaml:4:25 «hurt» warning: `hooks.two.instead.hurt` can never run: `hooks.one` always replaces `hurt` first [never-runs]
      mine.yaml:3:25 «hurt» this one has no `when`
      fix: only the first `instead` hook that applies runs: give that one a `when`, or this a lower `rank`

a setting that nothing reads:
  variant: |
    add:
      settings.bonus: 2
  says: |
    mine.yaml:3:12 «bonus» warning: nothing reads `settings.bonus` [unread-setting]
      fix: use `settings.bonus` in a rule, value or hook, or delete it

a changed setting that is no longer read:
  variant: |
    change:
      settings.hand_size: 3
      rules.set_up: |
        for player in players:
          move(pick(heroes_left), player.hero)
          player.life = setup.life[count(players)]
  says: |
    mine.yaml:3:12 «hand_size» warning: nothing reads `settings.hand_size` [unread-setting]
      fix: use `settings.hand_size` in a rule, value or hook, or delete it

a number that nothing reads:
  variant: |
    add:
      cards.sword.numbers: {damage: 2}
  says: |
    mine.yaml:3:25 «damage» warning: nothing reads `cards.sword.numbers.damage` [unread-setting]
      fix: write `damage` in its script in place of the number, or delete it

a row for a player count that is not offered:
  variant: |
    add:
      setup.life.4: 2
  says: |
    mine.yaml:3:14 «4» warning: `setup.life.4` is never used: this game is not for 4 players [unread-setting]
      fix: add 4 to `players` too; in a variant, write `players: [4]` under `add`

parts that nothing uses:
  variant: |
    add:
      rules.rest: nothing
      values.luck: 1
      windows.dodge: {ask: Dodge?}
      questions.which: Which?
      state.score: 0
      endings.peace: {name: Peace}
  says: |
    mine.yaml:3:9 «rest» warning: the rule `rest` never runs: nothing calls it [unused]
      fix: call `rest(...)` from a script; to add to an existing rule, write a hook under `hooks`
    mine.yaml:4:10 «luck» warning: nothing uses the value `luck` [unused]
      fix: use it in a script; to change an existing value, `modify` that one
    mine.yaml:5:11 «dodge» warning: nothing opens the window `dodge` [unused]
      fix: write `offer(dodge, ...)` in a rule or hook
    mine.yaml:6:13 «which» warning: nothing asks the question `which` [unused]
      fix: name it in `choose(player, items, which)`
    mine.yaml:7:9 «score» warning: nothing uses `state.score` [unused]
      fix: use it, or delete it
    mine.yaml:8:11 «peace» warning: the game can never end with `peace` [unused]
      fix: give it a `when`, or call `end(peace)`

a missing translation:
  variant: |
    change:
      cards.sword.name: {en: Sword, ko: 검}
      cards.sword.text: Hurts.
      cards.potion.name: 물약
      cards.shield.name: {en: Shield}
  says: |
    mine.yaml:4:21 «Hurts.» warning: `cards.sword.text` has no Korean text [missing-translation]
      mine.yaml:3:33 «ko» this file uses that language here
      fix: write `{en: ..., ko: ...}`
    mine.yaml:5:22 «물약» warning: `cards.potion.name` has no English text [missing-translation]
      mine.yaml:3:22 «en» this file uses that language here
      fix: write `{en: ..., ko: ...}`
    mine.yaml:6:22 «{en: Shield}» warning: `cards.shield.name` has no Korean text [missing-translation]
      mine.yaml:3:33 «ko» this file uses that language here
      fix: write `{en: ..., ko: ...}`

a misspelt number of an entry that is like another:
  extends: bang
  variant: |
    add:
      cards.wagon: {like: stagecoach, numbers: {amuont: 4}, copies: [2H]}
      cards.cart: {like: stagecoach, numbers: {drawn: 4}, copies: [2H]}
  says: |
    mine.yaml:3:45 «amuont» warning: nothing reads `cards.wagon.numbers.amuont` [unread-setting]
      fix: did you mean `amount`?
    mine.yaml:4:44 «drawn» warning: nothing reads `cards.cart.numbers.drawn` [unread-setting]
      fix: the numbers that it has through `like` are: amount

a misspelt setting that is added:
  variant: |
    add:
      settings.hand_sise: 4
  says: |
    mine.yaml:3:12 «hand_sise» warning: nothing reads `settings.hand_sise` [unread-setting]
      fix: did you mean `settings.hand_size`, under `change`?
      use `settings.hand_sise` in a rule, value or hook, or delete it

a seat that a smaller game lacks:
  do: |
    player.life += p3.life
    for guest in [p1, p3]:
      hurt(guest, 0)
  says: |
    mine.yaml:9:26 «p3» warning: a game for 2 has no `p3`, so this is a player who is not in it [absent-seat]
      fix: test `p3 in players` first, or go through `players`
    mine.yaml:10:24 «[p1, p3]» warning: a game for 2 has no `p3`, so this is a player who is not in it [absent-seat]
      fix: test `p3 in players` first, or go through `players`

a seat that a smaller game lacks, where that is ruled out:
  do: |
    if p3 in players and p3.life > 0 or player == p3 or player in [p1, p3]:
      hurt(player, p3.life if count(players) == 3 else 0)
    if count(players) < 3:
      return
    hurt(p3, 0)
  says: ""

a seat that an example lacks:
  variant: |
    examples:
      idle: {players: 2, expect: p3.life == 0}
  says: |
    mine.yaml:3:30 «p3» warning: a game for 2 has no `p3`, so this is a player who is not in it [absent-seat]
      fix: test `p3 in players` first, or go through `players`

a rule that only a comment names:
  variant: |
    add:
      rules.rest: |
        nothing  # time to rest
  says: |
    mine.yaml:3:9 «rest» warning: the rule `rest` never runs: nothing calls it [unused]
      fix: call `rest(...)` from a script; to add to an existing rule, write a hook under `hooks`

copies that are only counted, where the rules read a suit:
  variant: |
    add:
      hooks.luck: {after: {hurt: {when: deck and top(deck).suit == hearts, do: nothing}}}
      cards.axe: {like: spent, copies: 2, during: {play: nothing}}
      cards.bow: {like: spent, rank: 2, during: {play: nothing}}
      cards.joker: {like: spent, copies: 2, suit: none, during: {play: nothing}}
  says: |
    mine.yaml:4:36 «2» warning: the copies of `cards.axe` have no `suit`, which the rules read [unspelt-copies]
      fix: under `copies`, list each one, as in `[2S, 7S]`; if they are meant to be blank, give the entry `suit: none`
    mine.yaml:5:9 «bow» warning: the copies of `cards.bow` have no `suit`, which the rules read [unspelt-copies]
      fix: under `copies`, list each one, as in `[2S]`; if they are meant to be blank, give the entry `suit: none`

a loop, a `let` and a parameter that hide state:
  do: |
    for day in range(1, 3):
      let tide = day
      turn_to(tide)
  variant: |2
      state.day: 1
      state.tide: 1
      state.moon: 1
      rules.turn_to: {takes: {moon: number}, do: "hurt(p1, moon * 0)"}
  says: |
    mine.yaml:9:15 «day» warning: this `day` is a new name that hides `state.day`, which nothing sets, so that keeps its starting value [hidden-state]
      mine.yaml:13:9 «day» it is declared here
      fix: call this one something else, and set the state with `day = ...`
    mine.yaml:10:17 «tide» warning: this `tide` is a new name that hides `state.tide`, which nothing sets, so that keeps its starting value [hidden-state]
      mine.yaml:14:9 «tide» it is declared here
      fix: call this one something else, and set the state with `tide = ...`
    mine.yaml:16:27 «moon» warning: this `moon` is a new name that hides `state.moon`, which nothing sets, so that keeps its starting value [hidden-state]
      mine.yaml:15:9 «moon» it is declared here
      fix: call this one something else, and set the state with `moon = ...`

names that hide state which is set, or is a constant that they start from:
  do: |
    day += 1
    for day in range(1, 3):
      strike(force)
    let force = force + 1
    strike(force)
  variant: |2
      state.day: 1
      state.force: 1
      rules.strike: {takes: {force: number}, do: "hurt(p1, force * 0)"}
  says: ""

a player where a number goes:
  do: draw(player, target)
  says: |
    mine.yaml:9:24 «target» error: `amount` of `draw` must be a number, but `target` is a player [type]
      fix: name one of its numbers, such as `target.life`

a number where a player goes:
  do: draw(2, 2)
  says: |
    mine.yaml:9:16 «2» error: `player` of `draw` must be a player, but `2` is a number [type]
      fix: write a player here, such as `player` or `target`

parameters the wrong way round:
  do: draw(2, player)
  says: |
    mine.yaml:9:16 «2» error: `player` and `amount` of `draw` are the wrong way round [type]
      fix: swap them: the order is player, amount

a parameter left out:
  do: draw(2)
  says: |
    mine.yaml:9:11 «draw(2)» error: `draw` takes 2 in its brackets (player: player, amount: number), and is given 1 [call]
      fix: add `player` (a player)

a parameter too many:
  do: draw(player, 2, 3)
  says: |
    mine.yaml:9:11 «draw(player, 2, 3)» error: `draw` takes 2 in its brackets (player: player, amount: number), and is given 3 [call]
      fix: leave out the rest

something given to a rule that takes nothing:
  do: set_up(player)
  says: |
    mine.yaml:9:11 «set_up(player)» error: `set_up` takes nothing in its brackets, and is given 1 [call]
      fix: leave out the rest

a built-in with too little:
  do: move(this)
  says: |
    mine.yaml:9:11 «move(this)» error: `move` is used as `move(what: things, to: place)`, and is given 1 [call]
      fix: for example, `move(top(deck), player.hand)`

a list where a player goes:
  do: draw(players, 1)
  says: |
    mine.yaml:9:16 «players» error: `player` of `draw` must be a player, but `players` is a list of players [type]
      fix: take one with `first(players)`, or go through them all with `for`

a card where a player goes:
  do: draw(this, 1)
  says: |
    mine.yaml:9:16 «this» error: `player` of `draw` must be a player, but `this` is a card [type]
      fix: whoever has it is `this.owner`

a list where a number goes:
  when: victim.hand > 2
  says: |
    mine.yaml:8:11 «victim.hand» error: each side of `>` must be a number, but `victim.hand` is a list of cards [type]
      fix: `count(victim.hand)` gives the length of the list

a list compared with a number:
  when: victim.hand == 0
  says: |
    mine.yaml:8:11 «victim.hand == 0» error: a list of cards can never equal a number [type]
      fix: `count(...)` gives the length of a list

a list compared with an entry:
  when: victim.hand == sword
  says: |
    mine.yaml:8:11 «victim.hand == sword» error: a list of cards can never equal a card entry [type]
      fix: `ITEM in LIST` asks whether a list has an item

a player compared with an entry:
  when: victim == knight
  says: |
    mine.yaml:8:11 «victim == knight» error: a player can never equal a hero entry [type]
      fix: write `victim.hero`

a player compared with a number:
  when: victim == 1
  says: |
    mine.yaml:8:11 «victim == 1» error: a player can never equal a number [type]
      fix: name one of its numbers, such as `victim.life`

a number compared with a word:
  when: amount == hearts
  says: |
    mine.yaml:8:11 «amount == hearts» error: a number can never equal a suit [type]
      fix: compare two of the same sort

two players compared by size:
  when: victim > p1
  says: |
    mine.yaml:8:11 «victim» error: each side of `>` must be a number, but `victim` is a player [type]
      fix: name one of its numbers, such as `victim.life`

a number as a condition:
  when: victim.life
  says: |
    mine.yaml:8:11 «victim.life» error: `when` must be yes or no, but `victim.life` is a number [type]
      fix: compare it with something, such as `victim.life > 0`

1 for yes:
  when: '1'
  says: |
    mine.yaml:8:11 «1» error: `when` must be yes or no, but `1` is a number [type]
      fix: write `yes` or `no`

or between two values:
  when: victim.hero == knight or witch
  says: |
    mine.yaml:8:36 «witch» error: `or` joins two whole conditions, and this alone always holds [type]
      fix: write the comparison again, or `X in [A, B]`

a rule that gives nothing used as a number:
  do: draw(player, set_up())
  says: |
    mine.yaml:9:24 «set_up()» error: `amount` of `draw` must be a number, but `set_up()` gives nothing [type]
      fix: a rule says what it gives with `gives:`

let with a rule that gives nothing:
  do: let n = set_up()
  says: |
    mine.yaml:9:19 «set_up()» error: this gives nothing to keep [type]
      fix: a rule says what it gives with `gives:`

a number in a list of cards:
  when: 2 in victim.hand
  says: |
    mine.yaml:8:11 «2 in victim.hand» error: a number can never be in a list of cards [type]
      fix: put a card before `in`

in without a list:
  when: victim in p1
  says: |
    mine.yaml:8:21 «p1» error: `in` needs a list, but `p1` is a player [type]
      fix: a list of one is written `[p1]`

for over a number:
  do: |-
    for n in 3:
      nothing
  says: |
    mine.yaml:9:20 «3» error: `for` needs a list, but `3` is a number [type]
      fix: `range(1, 3)` lists numbers, and `repeat 3:` does something several times

count of a condition:
  when: count(victim.life > 1) > 0
  says: |
    mine.yaml:8:17 «victim.life > 1» error: `count` needs a list, but `victim.life > 1` is yes or no [type]
      fix: write a list and then the condition, such as `players where it != p1`

the length of a list with a dot:
  when: victim.hand.count > 1
  says: |
    mine.yaml:8:23 «count» error: a list of cards has no `count` [type]
      fix: write `count(victim.hand)`

an attribute of a list:
  when: victim.hand.power > 1
  says: |
    mine.yaml:8:23 «power» error: a list of cards has no `power` [type]
      fix: ask each item: `[x.power for x in victim.hand]`

an attribute of a number:
  when: amount.life > 1
  says: |
    mine.yaml:8:18 «life» error: a number has no `life` [type]
      fix: take out `.life`

a mixed list:
  do: let both = [player, 1]
  says: |
    mine.yaml:9:31 «1» error: a list holds one sort of item, and this is a number after a player [type]
      fix: keep each sort in a list of its own

two sorts around if:
  do: let n = 1 if round > 1 else player
  says: |
    mine.yaml:9:39 «player» error: this is a player, but the value before `if` is a number [type]
      fix: make both the same sort

an item added to a list:
  do: let both = players + player
  says: |
    mine.yaml:9:32 «player» error: a player cannot be added to a list of players [type]
      fix: put a single item in brackets: `[item]`

an item taken from a list:
  do: let rest = players - player
  says: |
    mine.yaml:9:32 «player» error: `-` takes nothing out of a list [type]
      fix: write `LIST where it != ITEM`

a built-in with two sorts:
  when: position(1, players) > 1
  says: |
    mine.yaml:8:23 «players» error: `position` cannot mix a number with a player [type]
      fix: for example, `position(player, players)`

a division by 0:
  do: hurt(target, 4 / 0)
  says: |
    mine.yaml:9:28 «0» error: this divides by 0 [type]
      fix: divide by another number

a huge number in a script:
  do: hurt(target, 99999999999)
  says: |
    mine.yaml:9:24 «99999999999» error: a number may be 1,000,000,000 at most [limit]
      fix: use a smaller one

== to set:
  do: player.life == 3
  says: |
    mine.yaml:9:11 «player.life == 3» error: this works out a value and does nothing with it [no-effect]
      fix: `=` sets a value; `==` only compares

+ to add:
  do: player.life + 1
  says: |
    mine.yaml:9:11 «player.life + 1» error: this works out a value and does nothing with it [no-effect]
      fix: write `+=` to make it larger

a value as a statement:
  do: wounded(target)
  says: |
    mine.yaml:9:11 «wounded(target)» error: this works out a value and does nothing with it [no-effect]
      fix: a value is only read; to change what it comes to, use `modify`

a lone number:
  do: '3'
  says: |
    mine.yaml:9:11 «3» error: this works out a value and does nothing with it [no-effect]
      fix: set something with `=`, call a rule, or write `nothing`

setting a value:
  do: limit = 2
  variant: |2
      values.limit: 1
  says: |
    mine.yaml:9:11 «limit» error: `limit` cannot be set [fixed]
      fix: a value is worked out afresh each time; change it with `modify`

setting a setting:
  do: settings.hand_size += 1
  says: |
    mine.yaml:9:11 «settings.hand_size» error: `settings.hand_size` cannot be set [fixed]
      fix: a setting is the same all game: use `change` in a variant, or keep a changing number under `state`

setting a zone:
  do: player.hand = []
  says: |
    mine.yaml:9:11 «player.hand» error: `player.hand` cannot be set [fixed]
      fix: things change places with `move`

setting the target:
  do: target = player
  says: |
    mine.yaml:9:11 «target» error: `target` cannot be set [fixed]
      fix: keep a copy that can change with `let`

setting a calculation:
  do: count(player.hand) = 2
  says: |
    mine.yaml:9:11 «count(player.hand)» error: `count(player.hand)` cannot be set [fixed]
      fix: only attributes, `state` and names made with `let` can change

adding to a word:
  do: this.suit += 1
  says: |
    mine.yaml:9:11 «this.suit» error: `+=` cannot change a suit [type]
      fix: set it with `=`

advice that sets a rule's attribute:
  variant: |
    add:
      advice.after: {hurt: victim.life = 1}
  says: |
    mine.yaml:3:24 «victim.life» error: `victim.life` cannot be set [fixed]
      fix: advice may set only its own `notes`

advice that calls a rule:
  variant: |
    add:
      advice.after: {hurt: set_up()}
  says: |
    mine.yaml:3:24 «set_up» error: `set_up` changes the game, and advice may only look at it [changes]
      fix: take it out

a change inside a condition:
  when: pick(players) == victim
  says: |
    mine.yaml:8:11 «pick» error: `pick` changes the game, and here it may only be looked at [changes]
      fix: use it in a script, under `do`, and outside any `where` or `... for ...`

stop outside a before hook:
  do: stop
  says: |
    mine.yaml:9:11 «stop» error: only a `before` hook can `stop` its rule [out-of-place]
      fix: `return` ends a rule or action early

return in an after hook:
  variant: |
    add:
      hooks.house: {after: {hurt: return}}
  says: |
    mine.yaml:3:31 «return» error: `return` ends a rule, an action or an `instead` hook [out-of-place]
      fix: use `if`, or `stop` in a `before` hook

a result from an action:
  do: return 1
  says: |
    mine.yaml:9:18 «1» error: what an action gives back must be yes or no, but `1` is a number [type]
      fix: write `yes` or `no`

a result from a rule that gives none:
  variant: |
    change:
      rules.game: return 1
  says: |
    mine.yaml:3:22 «1» error: nothing is given back from here [type]
      fix: a rule can say `gives: number`

dice added as one number:
  do: hurt(target, [1, 2])
  says: |
    mine.yaml:9:24 «[1, 2]» error: `amount` of `hurt` must be a number, but `[1, 2]` is a list of numbers [type]
      fix: `sum([1, 2])` adds them up, and `count([1, 2])` says how many there are

a copy's letters as a value:
  do: hurt(target, A)
  says: |
    mine.yaml:9:24 «A» error: there is no name `A` [unknown-name]
      fix: `A` only spells a copy; write what it stands for, `14`

a set of words as a list:
  do: hurt(target, count(suit))
  says: |
    mine.yaml:9:30 «suit» error: there is no name `suit` [unknown-name]
      fix: `suits` lists those words; for a thing's own, say whose: `THING.suit`

return without the result:
  variant: |
    add:
      rules.luck: {gives: number, do: return}
  says: |
    mine.yaml:3:35 «return» error: this rule gives a number [type]
      fix: say which after `return`

a value that needs itself:
  variant: |
    add:
      values.one: two + 1
      values.two: one + 1
  says: |
    mine.yaml:3:10 «one» error: `one` depends on itself [circle]
      fix: if that is meant, say what it gives, such as `gives: number`

moving an entry:
  do: move(sword, player.hand)
  says: |
    mine.yaml:9:16 «sword» error: `move` needs a thing or a list of things, not a card entry [type]
      fix: say which copy, such as `first(ZONE where it == ENTRY)`

moving a player:
  do: move(target, deck)
  says: |
    mine.yaml:9:16 «target» error: `move` needs a thing or a list of things, not a player [type]
      fix: name what is in a zone

moving to a player:
  do: move(this, target)
  says: |
    mine.yaml:9:22 «target» error: things move to a zone or a cell, not to a player [type]
      fix: write one of: deck, target.hand, target.table

moving to the wrong zone:
  do: move(this, heroes_left)
  says: |
    mine.yaml:9:22 «heroes_left» error: `heroes_left` cannot hold a card [type]
      fix: it is for a hero: name another zone

shuffling a list:
  do: shuffle(players)
  says: |
    mine.yaml:9:19 «players» error: only a zone can be shuffled [type]
      fix: `pick` takes a random item from a list

spare of a thing:
  do: move(spare(this), deck)
  says: |
    mine.yaml:9:22 «this» error: `spare` needs an entry [type]
      fix: write an entry's id

act_as for a list:
  do: act_as(player.hand, this)
  says: |
    mine.yaml:9:18 «player.hand» error: `act_as` needs one thing, not a list [type]
      fix: go through the list with `for`

choosing among lists:
  do: let c = choose(player, [players])
  says: |
    mine.yaml:9:34 «[players]» error: a player chooses one of some things, cells, words or numbers [type]
      fix: list those, or ask in several steps

an action that chooses among lists:
  variant: |
    add:
      cards.axe:
        during:
          play:
            target: "[players]"
            do: nothing
  says: |
    mine.yaml:6:18 «[players]» error: a player chooses one of some things, cells, words or numbers [type]
      fix: list those, or ask in several steps

one question for two sorts:
  do: |-
    let a = choose(player, players, which)
    let b = choose(player, player.hand, which)
  variant: |2
      questions.which: Which?
  says: |
    mine.yaml:10:34 «player.hand» error: elsewhere `which` asks for a player, and here for a card [type]
      fix: give this one a question of its own

a board's built-in without a board:
  do: let c = cell(1, 1)
  says: |
    mine.yaml:9:19 «cell(1, 1)» error: `cell` needs a board, and this game has none [no-board]
      fix: declare one under `board`

a card on a cell:
  do: move(this, a1)
  variant: |2
      board: {files: 3, ranks: 2}
  says: |
    mine.yaml:9:16 «this» error: a card cannot stand on a cell [type]
      fix: give its kind `on_board: yes`

occupant without pieces:
  do: let c = occupant(a1)
  variant: |2
      board: {files: 3, ranks: 2}
  says: |
    mine.yaml:9:19 «occupant(a1)» error: this needs exactly one kind with `on_board: yes` [no-board]
      fix: with several, write `KINDS where it.cell`

pieces without pieces:
  do: let c = pieces
  variant: |2
      board: {files: 3, ranks: 2}
  says: |
    mine.yaml:9:19 «pieces» error: this needs exactly one kind with `on_board: yes` [no-board]
      fix: with several, write `KINDS where it.cell`

an unknown attribute of a cell:
  do: let c = a1.row
  variant: |2
      board: {files: 3, ranks: 2}
  says: |
    mine.yaml:9:22 «row» error: there is no attribute of a cell called `row` [unknown-name]
      fix: use one of: file, rank

an unknown measure of the board:
  do: let c = board.width
  variant: |2
      board: {files: 3, ranks: 2}
  says: |
    mine.yaml:9:25 «width» error: there is no measure of the board called `width` [unknown-name]
      fix: use one of: files, ranks

a table in a text:
  variant: |
    change:
      cards.sword.text: "Life is {setup.life}"
  says: |
    mine.yaml:3:31 «setup.life» error: a text cannot show a whole table [type]
      fix: show one of its rows

a word for a number:
  variant: |
    change:
      cards.sword.power: two
  says: |
    mine.yaml:3:22 «two» error: `power` must be a number, not `two` [type]
      fix: write a whole number in digits, such as `2`

a fraction for a number:
  variant: |
    change:
      cards.sword.power: 1.5
  says: |
    mine.yaml:3:22 «1.5» error: `power` must be a number, not `1.5` [type]
      fix: write a whole number in digits, such as `2`

yes for a number:
  variant: |
    change:
      cards.sword.power: yes
  says: |
    mine.yaml:3:22 «yes» error: `power` must be a number, and this is yes or no [type]
      fix: write a whole number in digits, such as `2`

a misspelt word:
  variant: |
    change:
      cards.sword.suit: haerts
  says: |
    mine.yaml:3:21 «haerts» error: there is no suit `haerts` [unknown-name]
      fix: did you mean `hearts`?

a word as a setting:
  variant: |
    change:
      settings.hand_size: three
  says: |
    mine.yaml:3:23 «three» error: there is no entry or word `three` [unknown-name]
      fix: if it is a word, declare it under `words`, as in `words: {SET: [three]}`; or write a whole number in digits, `yes` or `no`, or the id of an entry

a fraction as a setting:
  variant: |
    change:
      settings.hand_size: 2.5
  says: |
    mine.yaml:3:23 «2.5» error: `2.5` is not a whole number of up to 1,000,000,000 [type]
      fix: round it, or count in other units

a calculation as a setting:
  variant: |
    change:
      settings.hand_size: round + 1
  says: |
    mine.yaml:3:23 «round + 1» error: `round + 1` is not a fixed value [type]
      fix: write a whole number in digits, `yes` or `no`, or the id of an entry or word; a calculation goes under `values`, and words for people under `text`

a huge setting:
  variant: |
    change:
      settings.hand_size: 99999999999
  says: |
    mine.yaml:3:23 «99999999999» error: a number may be 1,000,000,000 at most [limit]
      fix: use a smaller one

a mixed table:
  variant: |
    change:
      setup.life.3: yes
  says: |
    mine.yaml:3:17 «yes» error: this is yes or no, but the one before is a number [type]
      fix: make them all the same sort

state that starts as none:
  variant: |
    add:
      state.leader: none
  says: |
    mine.yaml:3:17 «none» error: nothing here says what `leader` will hold [type]
      fix: write its type, such as `player` or `list of number`; it then starts empty

a copy that is misspelt:
  variant: |
    add:
      cards.sword.copies: [S7]
  says: |
    mine.yaml:3:24 «S7» error: `S7` does not spell a copy [copy]
      fix: write rank (2 7 A), then suit (H S), as in `2H`

spelt copies without a spelling:
  variant: |
    change:
      heros.knight.copies: [7H]
  says: |
    mine.yaml:3:24 «[7H]» error: this kind has no `spelling`, so `copies` is a number [copy]
      fix: write `copies: 2`

too many copies:
  variant: |
    change:
      cards.sword.copies: 9999
  says: |
    mine.yaml:3:23 «9999» error: this takes the game past the limit of 5,000 things [limit]
      fix: use fewer copies

a spelling of an unknown attribute:
  variant: |
    add:
      kinds.hero.spelling: {colour: {R: 1}}
  says: |
    mine.yaml:3:25 «colour» error: there is no attribute of a hero called `colour` [unknown-name]
      fix: declare it under the kind's `has`

too many players:
  variant: |
    change:
      players: [2, 30]
  says: |
    mine.yaml:3:16 «30» error: a game has from 1 to 20 players, not 30 [limit]
      fix: write a number between those

no players:
  variant: |
    change:
      players: []
  says: |
    mine.yaml:3:12 «[]» error: `players` is empty [empty]
      fix: give it at least one item

a table in an expression:
  variant: |
    add:
      values.luck: [{a: b}]
  says: |
    mine.yaml:3:17 «{a: b}» error: an item of `luck` needs an expression, not a table [wrong-form]
      fix: write one value, on the same line as its key

a modifier without its result:
  variant: |
    add:
      cards.shield.modify: {wounded: {when: yes}}
  says: |
    mine.yaml:3:25 «wounded» error: `cards.shield.modify.wounded` has no `to` [missing-key]
      fix: add `to` (the new result)

only too many players:
  variant: |
    change:
      players: 30
  says: |
    mine.yaml:3:12 «30» error: a game has from 1 to 20 players, not 30 [limit]
      fix: write a number between those

a zone for an unknown kind:
  variant: |
    add:
      zones.bag: {holds: crad, seen_by: everyone}
  says: |
    mine.yaml:3:22 «crad» error: there is no kind of thing `crad` [unknown-name]
      fix: did you mean `card`?

a shared zone seen by its owner:
  variant: |
    add:
      zones.bag: {holds: card, seen_by: owner}
  says: |
    mine.yaml:3:37 «owner» error: `bag` is shared, so it has no owner [zone]
      fix: add `per: player`, or write `everyone` or `nobody`

things that start in a hand:
  variant: |
    change:
      kinds.card.starts_in: hand
  says: |
    mine.yaml:3:25 «hand» error: things start in a shared zone for many [zone]
      fix: move them in a rule

a kind used from another's zone:
  variant: |
    change:
      kinds.card.used_from: hero
  says: |
    mine.yaml:3:25 «hero» error: `hero` cannot hold a card [zone]
      fix: name a zone with `holds: card`

an action of a kind that is used from nowhere:
  variant: |
    add:
      heros.knight.during: {play: nothing}
  says: |
    mine.yaml:3:25 «play» error: nothing says where a hero must lie to be used [zone]
      fix: add `used_from: ZONE` to `kinds.hero`, or write `WINDOW from ZONE`

pieces without a board:
  variant: |
    add:
      kinds.pawn: {on_board: yes}
  says: |
    mine.yaml:3:26 «yes» error: this game has no board [no-board]
      fix: add `board: {files: 8, ranks: 8}`

a board too large:
  variant: |
    add:
      board: {files: 99, ranks: 2}
  says: |
    mine.yaml:3:18 «99» error: a board has from 1 to 52 files [limit]
      fix: write a number between those

a map too wide:
  variant: |
    add:
      board: {files: 2, ranks: 1, map: ..., legend: {.: plain}}
  says: |
    mine.yaml:3:36 «.» error: this rank of the map has 3 cells, and the board has 2 files [map]
      fix: draw one character for each cell

a map too short:
  variant: |
    add:
      board: {files: 2, ranks: 2, map: .., legend: {.: plain}}
  says: |
    mine.yaml:3:36 «..» error: the board has 2 ranks, and the map shows 1 [map]
      fix: draw one line for each rank

a mark that is not in the legend:
  variant: |
    add:
      board: {files: 2, ranks: 1, map: .x, legend: {.: plain}}
  says: |
    mine.yaml:3:37 «x» error: `x` is not in the legend [map]
      fix: add it to `legend`

a legend with a long mark:
  variant: |
    add:
      board: {files: 2, ranks: 1, legend: {xx: plain}}
  says: |
    mine.yaml:3:40 «xx» error: a legend has single characters, each with one word [map]
      fix: write `"~": water`

a die with mixed faces:
  variant: |
    add:
      dice.odd: [1, skull]
  says: |
    mine.yaml:3:8 «odd» error: a die needs faces that are all words or all numbers [type]
      fix: make them all the same sort

silencing an earlier kind:
  variant: |
    add:
      cards.shield.silences: cards
  says: |
    mine.yaml:3:26 «cards» error: an entry silences things of another kind, and two kinds cannot silence each other [silences]
      fix: `forbids` stops actions, and `stop` stops rules

one rating for a whole window:
  variant: |
    add:
      advice.rate: {play: 1}
  says: |
    mine.yaml:3:23 «1» error: a window has a rating for each action [type]
      fix: write `otherwise: ...`, `pass: ...` or an action's id under it

none among numbers to choose from:
  do: hurt(target, choose(player, range(1, 3) + [none]))
  says: |
    mine.yaml:9:53 «[none]» error: a list of nones cannot be added to a list of numbers [type]
      fix: a number is never `none`; use a stand-in such as `[0]`

none for a number:
  do: |-
    round = none
    hurt(target, 1 if round == none else none)
    let bids = [1, none]
  says: |
    mine.yaml:9:19 «none» error: `round` must be a number, but `none` is `none` [type]
      fix: a number is never `none`; use a stand-in such as `0`
    mine.yaml:10:29 «round == none» error: a number can never equal `none` [type]
      fix: a number is never `none`; use a stand-in such as `0`
    mine.yaml:10:48 «none» error: this is `none`, but the value before `if` is a number [type]
      fix: a number is never `none`; use a stand-in such as `0`
    mine.yaml:11:26 «none» error: a list holds one sort of item, and this is `none` after a number [type]
      fix: a number is never `none`; use a stand-in such as `0`

setting an item of a list:
  do: |-
    let dice = [1, 2]
    dice[round] = 6
  says: |
    mine.yaml:10:11 «dice[round]» error: `dice[round]` cannot be set [fixed]
      fix: a list's item cannot be set, so build the list anew: `let new = VALUE`, then `dice = [new if n == round else dice[n] for n in range(1, count(dice))]`

setting an item of a zone:
  do: player.hand[1] = this
  says: |
    mine.yaml:9:11 «player.hand[1]» error: `player.hand[1]` cannot be set [fixed]
      fix: things change places with `move`

parameters that a question and a window do not have:
  do: |-
    move(choose(player, player.hand, which, 5), deck)
    offer(play, target, 1, 2)
  variant: "  questions.which: Which?"
  says: |
    mine.yaml:9:16 «choose(player, player.hand, which, 5)» error: `which` has no parameters, and is given 1 [call]
      fix: leave that out, or give `which` a line such as `takes: {amount: number}`
    mine.yaml:10:11 «offer(play, target, 1, 2)» error: `play` has no parameters, and is given 2 [call]
      fix: leave that out, or give `play` a line such as `takes: {amount: number}`

a question without its parameter:
  do: move(choose(player, player.hand, which), deck)
  variant: "  questions.which: {ask: 'Which?', takes: {price: number}}"
  says: |
    mine.yaml:9:16 «choose(player, player.hand, which)» error: `which` has 1 under `takes` (price: number), and is given 0 [call]
      fix: add `price` (a number)

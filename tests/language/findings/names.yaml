a misspelt target:
  do: hurt(traget, 1)
  says: |
    mine.yaml:9:16 «traget» error: there is no name `traget` [unknown-name]
      fix: did you mean `target`?

the same slip twice:
  do: |-
    hurt(traget, 1)
    draw(traget, 1)
  says: |
    mine.yaml:9:16 «traget» error: there is no name `traget` [unknown-name]
      mine.yaml:10:16 «traget» it is the same here
      fix: did you mean `target`?

independent slips:
  do: |-
    hurt(traget, 1)
    darw(player, 1)
    player.lfie += player
  variant: |
    change:
      settings.hand_sise: 3
      cards.sword.copies: [7X]
  says: |
    mine.yaml:9:16 «traget» error: there is no name `traget` [unknown-name]
      fix: did you mean `target`?
    mine.yaml:10:11 «darw» error: there is no rule, value or built-in `darw` [unknown-name]
      fix: did you mean `draw`?
    mine.yaml:11:18 «lfie» error: there is no attribute of a player called `lfie` [unknown-name]
      fix: did you mean `life`?
    mine.yaml:13:12 «hand_sise» error: `settings` has no `hand_sise` [unknown-path]
      fix: did you mean `hand_size`?
    mine.yaml:14:24 «7X» error: `7X` does not spell a copy [copy]
      fix: write rank (2 7 A), then suit (H S), as in `2H`

target where there is none:
  variant: |
    change:
      cards.potion.during.play: sip(target)
  says: |
    mine.yaml:3:33 «target» error: there is no name `target` [unknown-name]
      fix: only an action with `target:` has one; here you can use `player`, `this`

player in a hook:
  when: player == victim
  says: |
    mine.yaml:8:11 «player» error: there is no name `player` [unknown-name]
      fix: this rule has no parameter of that name; here you can use `victim`, `amount`

owner in an action:
  do: draw(owner, 1)
  says: |
    mine.yaml:9:16 «owner» error: there is no name `owner` [unknown-name]
      fix: `owner` is for a thing's hooks; in an action, write `player`; here you can use `player`, `this`, `target`

true for yes:
  when: 'true'
  says: |
    mine.yaml:8:11 «true» error: there is no name `true` [unknown-name]
      fix: write `yes`

pass for nothing:
  do: pass
  says: |
    mine.yaml:9:11 «pass» error: there is no name `pass` [unknown-name]
      fix: write `nothing`

a name that is like no other:
  do: hurt(target, zzz)
  says: |
    mine.yaml:9:24 «zzz» error: there is no name `zzz` [unknown-name]
      fix: to give this entry a number of its own, write `numbers: {zzz: ...}`; here you can use `player`, `this`, `target`; make a new name with `let`, or under `state`

an attribute without its owner:
  when: life == 0
  says: |
    mine.yaml:8:11 «life» error: there is no name `life` [unknown-name]
      fix: say whose: `victim.life`

a thing's attribute without its owner:
  do: hurt(target, power)
  says: |
    mine.yaml:9:24 «power» error: there is no name `power` [unknown-name]
      fix: say whose: `this.power`

a zone without its owner:
  do: move(top(deck), hand)
  says: |
    mine.yaml:9:27 «hand» error: there is no name `hand` [unknown-name]
      fix: say whose: `player.hand`

a shared zone with an owner:
  do: shuffle(player.deck)
  says: |
    mine.yaml:9:26 «deck» error: there is no attribute of a player called `deck` [unknown-name]
      fix: `deck` is shared: write it alone

a setting without settings:
  do: draw(player, hand_size)
  says: |
    mine.yaml:9:24 «hand_size» error: there is no name `hand_size` [unknown-name]
      fix: write `settings.hand_size`

settings alone:
  do: draw(player, settings)
  says: |
    mine.yaml:9:24 «settings» error: `settings` alone is not a value [type]
      fix: name one of them: `settings.NAME`

a misspelt setting:
  do: draw(player, settings.handsize)
  says: |
    mine.yaml:9:33 «handsize» error: there is no setting `handsize` [unknown-name]
      fix: did you mean `hand_size`?

a missing row:
  do: draw(player, setup.lives[2])
  says: |
    mine.yaml:9:30 «lives» error: there is no row of `setup` called `lives` [unknown-name]
      fix: use one of: life; a new one is declared under `setup`

a name for people:
  do: |-
    if 물약 in player.hand:
      nothing
  says: |
    mine.yaml:9:14 «물약» error: there is no name `물약` [unknown-name]
      fix: that is a name for people; its id is `potion`

a name outside its block:
  do: |-
    if round > 1:
      let extra = 1
    draw(player, extra)
  says: |
    mine.yaml:11:24 «extra» error: there is no name `extra` [unknown-name]
      fix: a name made by `let` or `for` lasts only from there to the end of its block

a new name without let:
  do: |-
    extra = 1
    draw(player, extra)
  says: |
    mine.yaml:9:11 «extra» error: there is no name `extra` [unknown-name]
      fix: start a new name with `let extra = ...`, or declare it under `state` to keep it

a misspelt state:
  do: ruond = 1
  says: |
    mine.yaml:9:11 «ruond» error: there is no name `ruond` [unknown-name]
      fix: did you mean `round`?

let twice:
  do: |-
    let n = 1
    let n = 2
  says: |
    mine.yaml:10:15 «n» error: `n` already has a meaning here [name-taken]
      fix: drop `let` to change it

an attribute that was never declared:
  do: player.drunk = yes
  says: |
    mine.yaml:9:18 «drunk» error: there is no attribute of a player called `drunk` [unknown-name]
      fix: use one of: life, hand, table, hero; a new one is declared as `kinds.player.has.drunk`

a value used as an attribute:
  when: victim.wounded
  says: |
    mine.yaml:8:18 «wounded» error: there is no attribute of a player called `wounded` [unknown-name]
      fix: it is a value: write `wounded(player)`

a rule without brackets:
  do: set_up
  says: |
    mine.yaml:9:11 «set_up» error: `set_up` needs brackets [call]
      fix: write `set_up()`

a misspelt rule:
  do: darw(player, 1)
  says: |
    mine.yaml:9:11 «darw» error: there is no rule, value or built-in `darw` [unknown-name]
      fix: did you mean `draw`?

an invented rule:
  do: steal(player, target)
  says: |
    mine.yaml:9:11 «steal» error: there is no rule, value or built-in `steal` [unknown-name]
      fix: `steal` does not come with the language, so each game declares its own: under `rules` if it does something, or under `values` if it works something out

len for count:
  when: len(victim.hand) > 1
  says: |
    mine.yaml:8:11 «len» error: there is no rule, value or built-in `len` [unknown-name]
      fix: write `count`

a window called as a rule:
  do: play(player)
  says: |
    mine.yaml:9:11 «play» error: there is no rule, value or built-in `play` [unknown-name]
      fix: `play` is a window: write `offer(play, player)`

an entry called as a rule:
  do: sword(target)
  says: |
    mine.yaml:9:11 «sword» error: there is no rule, value or built-in `sword` [unknown-name]
      fix: `sword` is not something to call; `ruleplay show BOOK` lists the rules

a misspelt window:
  do: offer(paly, target)
  says: |
    mine.yaml:9:17 «paly» error: there is no window `paly` [unknown-name]
      fix: did you mean `play`?

a number for a window:
  do: offer(1, target)
  says: |
    mine.yaml:9:17 «1» error: the id of a window is needed here [type]
      fix: use one of: play

an unknown question:
  do: let c = choose(player, player.hand, which)
  says: |
    mine.yaml:9:47 «which» error: there is no question `which` [unknown-name]
      fix: a new one is declared under `questions`

an unknown ending:
  do: end(fallne)
  says: |
    mine.yaml:9:15 «fallne» error: there is no ending `fallne` [unknown-name]
      fix: did you mean `fallen`?

an unknown die:
  do: let r = roll(d6, 1)
  says: |
    mine.yaml:9:24 «d6» error: there is no die `d6` [unknown-name]
      fix: a new one is declared under `dice`

advice's value in a rule:
  do: draw(player, mood)
  says: |
    mine.yaml:9:24 «mood» error: `mood` belongs to the advice, which rules cannot use [advice-only]
      fix: declare one for the rules, outside `advice` and under another id

advice's value called in a rule:
  do: draw(player, mood())
  says: |
    mine.yaml:9:24 «mood» error: `mood` belongs to the advice, which rules cannot use [advice-only]
      fix: declare one for the rules, outside `advice` and under another id

advice's note in a rule:
  do: draw(player, player.grudge)
  says: |
    mine.yaml:9:31 «grudge» error: `grudge` belongs to the advice, which rules cannot use [advice-only]
      fix: declare one for the rules, outside `advice` and under another id

a misspelt like:
  variant: |
    add:
      cards.axe: {like: spnet, during: {play: nothing}}
  says: |
    mine.yaml:3:21 «spnet» error: there is no template or entry `spnet` [unknown-name]
      fix: did you mean `spent`?

like in a circle:
  variant: |
    add:
      cards.axe: {like: club}
      cards.club: {like: axe}
  says: |
    mine.yaml:4:22 «axe» error: `like` goes round in a circle: axe, club [circle]
      fix: take out one `like`

a hook on a misspelt rule:
  variant: |
    add:
      hooks.house: {after: {hrut: nothing}}
  says: |
    mine.yaml:3:25 «hrut» error: there is no rule `hrut` [unknown-name]
      fix: did you mean `hurt`?

a hook on a value:
  variant: |
    add:
      hooks.house: {after: {wounded: nothing}}
  says: |
    mine.yaml:3:25 «wounded» error: there is no rule `wounded` [unknown-name]
      fix: `wounded` is a value: change it under `modify`

modify on a rule:
  variant: |
    add:
      hooks.house: {modify: {hurt: 1}}
  says: |
    mine.yaml:3:26 «hurt» error: there is no value `hurt` [unknown-name]
      fix: `hurt` is a rule: hook it under `before`, `instead` or `after`

a hook on a window:
  variant: |
    add:
      hooks.house: {before: {play: nothing}}
  says: |
    mine.yaml:3:26 «play» error: there is no rule `play` [unknown-name]
      fix: `play` is a window: put an action under `during`, or hook on `use play`

an action during a misspelt window:
  variant: |
    add:
      cards.axe: {during: {paly: nothing}}
  says: |
    mine.yaml:3:24 «paly» error: there is no window `paly` [unknown-name]
      fix: did you mean `play`?

an action during a rule:
  variant: |
    add:
      cards.axe: {during: {hurt: nothing}}
  says: |
    mine.yaml:3:24 «hurt» error: there is no window `hurt` [unknown-name]
      fix: `hurt` is a rule: hook it under `before` or `after`

an action from an unknown zone:
  variant: |
    add:
      cards.axe: {during: {play from tabel: nothing}}
  says: |
    mine.yaml:3:24 «play from tabel» error: there is no zone `tabel` [unknown-name]
      fix: did you mean `table`?

forbidding an unknown entry:
  variant: |
    add:
      hooks.house: {forbids: {swrod: yes}}
  says: |
    mine.yaml:3:27 «swrod» error: there is no usable entry or action `swrod` [unknown-name]
      fix: did you mean `sword`?

substituting an unknown entry:
  variant: |
    add:
      hooks.house: {substitutes: {swrod: cards}}
  says: |
    mine.yaml:3:31 «swrod» error: there is no entry `swrod` [unknown-name]
      fix: did you mean `sword`?

an invariant after an unknown rule:
  variant: |
    add:
      invariants.mine: {after: hrut, holds: yes}
  says: |
    mine.yaml:3:28 «hrut» error: there is no rule `hrut` [unknown-name]
      fix: did you mean `hurt`?

advice on unknown things:
  variant: |
    add:
      advice.worth: {swrod: 1}
      advice.after: {hrut: nothing}
      advice.rate: {paly: 1, play: {potoin: 1}}
  says: |
    mine.yaml:3:18 «swrod» error: there is no entry or template `swrod` [unknown-name]
      fix: did you mean `sword`?
    mine.yaml:4:18 «hrut» error: there is no rule `hrut` [unknown-name]
      fix: did you mean `hurt`?
    mine.yaml:5:17 «paly» error: there is no window or question `paly` [unknown-name]
      fix: did you mean `play`?
    mine.yaml:5:33 «potoin» error: there is no action of `play` called `potoin` [unknown-name]
      fix: did you mean `potion`?

an attribute that is misspelt where it is declared:
  edit:
    'has: {life: 0}': 'has: {lfie: 0}'
  says: |
    mine.yaml:77:16 «life» error: there is no attribute of a player called `life` [unknown-name]
      mine.yaml:93:14 «life» it is the same here
      mine.yaml:102:16 «life» it is the same here
      mine.yaml:66:20 «life» it is the same here
      mine.yaml:55:25 «life» it is the same here
      mine.yaml:109:17 «life» it is the same here
      fix: did you mean `lfie`?

hiding an unknown zone:
  variant: |
    add:
      display.hide: [dcek]
  says: |
    mine.yaml:3:18 «dcek» error: there is no zone, state or attribute called `dcek` [unknown-name]
      fix: did you mean `deck`?

an unknown type:
  variant: |
    add:
      rules.steal: {takes: {thief: palyer, n: int}}
  says: |
    mine.yaml:3:32 «palyer» error: there is no type `palyer` [unknown-name]
      fix: did you mean `player`?
    mine.yaml:3:43 «int» error: there is no type `int` [unknown-name]
      fix: write `number`

an unknown name in a text:
  variant: |
    change:
      cards.sword.text: {en: "Deals {this.pwoer}", ko: "피해 {this.pwoer}"}
  says: |
    mine.yaml:3:39 «pwoer» error: there is no attribute of a card called `pwoer` [unknown-name]
      fix: did you mean `power`?

a removed entry that a rule names:
  do: |-
    if sword in target.hand:
      nothing
  variant: |
    remove: [cards.sword]
  says: |
    mine.yaml:11:10 «cards.sword» error: `cards.sword` is removed, but is still named by cards.axe.during.play [still-named]
      mine.yaml:9:14 «sword» cards.axe.during.play names it here
      fix: keep it, or remove or change those too

a rule that left with its entry:
  do: sip(target)
  variant: |
    remove: [cards.potion]
  says: |
    mine.yaml:10:10 «cards.potion» error: removing `cards.potion` takes away `sip`, which other rules still name [still-named]
      mine.yaml:9:11 «sip» there is no rule, value or built-in `sip`
      fix: keep it, or remove or change those rules too

an id that another kind has:
  variant: |
    add:
      cards.knight: {during: {play: nothing}}
  says: |
    mine.yaml:3:9 «knight» error: `knight` is already the id of `heros.knight` [name-taken]
      skirmish.yaml:42:3 «knight» the other one is here
      fix: choose another id

a rule that exists:
  variant: |
    add:
      cards.axe: {rules: {sip: nothing}}
  says: |
    mine.yaml:3:23 «sip» error: `sip` is already `cards.potion.rules.sip` [name-taken]
      skirmish.yaml:64:7 «sip» the other one is here
      fix: choose another id

a rule named as a built-in:
  variant: |
    add:
      rules.move: nothing
  says: |
    mine.yaml:3:9 «move» error: `move` is already a built-in [name-taken]
      fix: choose another id

a question twice:
  variant: |
    add:
      questions.which: Which?
      cards.axe: {questions: {which: Which one?}}
  says: |
    mine.yaml:4:27 «which» error: there is already a question `which` [name-taken]
      mine.yaml:3:13 «which» the other one is here
      fix: choose another id

an entry named as a zone:
  variant: |
    add:
      cards.deck: {during: {play: nothing}}
  says: |
    mine.yaml:3:9 «deck» error: `deck` is already a zone [name-taken]
      fix: choose another id

a word in two sets:
  variant: |
    add:
      words.mood: [hearts]
  says: |
    mine.yaml:3:16 «hearts» error: `hearts` is already a suit [name-taken]
      fix: choose another word

a set of words named as a type:
  variant: |
    add:
      words.number: [one]
  says: |
    mine.yaml:3:9 «number» error: `number` is already the name of a type [name-taken]
      fix: choose another name

a zone that every game has:
  variant: |
    add:
      zones.box: {holds: card, seen_by: everyone}
  says: |
    mine.yaml:3:9 «box» error: every game already has `box` [name-taken]
      fix: choose another name

an attribute that every thing has:
  variant: |
    add:
      kinds.card.has.entry: 0
  says: |
    mine.yaml:3:18 «entry» error: a card already has `entry` [name-taken]
      fix: choose another name

an attribute declared twice:
  variant: |
    add:
      cards.axe: {has: {power: no}}
  says: |
    mine.yaml:3:21 «power» error: a card already has a different `power` [name-taken]
      skirmish.yaml:23:11 «power» the other one is here
      fix: choose another name

two things with one id:
  variant: |
    add:
      cards.sword_2S: {copies: 1}
  says: |
    mine.yaml:3:9 «sword_2S» error: two things would be called `sword_2S` [name-taken]
      fix: choose another id

a number named as a parameter:
  variant: |
    add:
      cards.shield.numbers: {amount: 1}
  says: |
    mine.yaml:3:26 «amount» error: `amount` is also a parameter of something that `shield` hooks or answers [name-taken]
      fix: give the number another name

an action called pass:
  variant: |
    add:
      windows.play.actions: {pass: nothing}
  says: |
    mine.yaml:3:26 «pass» error: `pass` is already an option [name-taken]
      fix: choose another id, or let the window's `may_pass` say when a player may pass

a choice named as the player:
  variant: |
    add:
      cards.axe: {during: {play: {choose: {player: players}, do: nothing}}}
  says: |
    mine.yaml:3:40 «player» error: `player` already has a meaning here [name-taken]
      fix: choose another name

a window parameter named player:
  variant: |
    add:
      windows.dodge: {ask: Dodge?, takes: {player: player}}
  says: |
    mine.yaml:3:40 «player» error: `player` already has a meaning here [name-taken]
      fix: choose another name

a game that takes something:
  variant: |
    change:
      rules.game: {takes: {n: number}, do: set_up()}
  says: |
    mine.yaml:3:9 «game» error: play starts at a rule called `game`, which takes nothing [no-game]
      fix: delete its `takes`

like too many times:
  variant: |
    add:
      cards.c0: {like: c1}
      cards.c1: {like: c2}
      cards.c2: {like: c3}
      cards.c3: {like: c4}
      cards.c4: {like: c5}
      cards.c5: {like: c6}
      cards.c6: {like: c7}
      cards.c7: {like: c8}
      cards.c8: {like: c9}
      cards.c9: {like: c10}
      cards.c10: {like: c11}
      cards.c11: {like: c12}
      cards.c12: {like: c13}
      cards.c13: {like: c14}
      cards.c14: {like: c15}
      cards.c15: {like: c16}
      cards.c16: {like: c17}
      cards.c17: {like: c18}
      cards.c18: {like: c19}
      cards.c19: {like: c20}
      cards.c20: {like: c21}
      cards.c21: {copies: 1}
  says: |
    mine.yaml:3:20 «c1» error: `like` leads through more than 20 entries [limit]
      fix: put what they share into one template

the box as a list:
  when: count(box) > 0
  says: |
    mine.yaml:8:17 «box» error: the box holds things of every kind, so it is not a list [type]
      fix: say which kind: `… where it in box`

pieces without a board:
  when: count(pieces) > 0
  says: |
    mine.yaml:8:17 «pieces» error: `pieces` are the things on the board, and this game has none [no-board]
      fix: declare one under `board`

an ending as a value:
  when: tired
  says: |
    mine.yaml:8:11 «tired» error: there is no name `tired` [unknown-name]
      fix: it is an ending: write `end(tired)`

a kind by its English plural:
  do: hurt(target, count(heroes))
  says: |
    mine.yaml:9:30 «heroes» error: there is no name `heroes` [unknown-name]
      fix: all things of the kind `hero` are called `heros`; for another name, set `kinds.hero.section`

a set of words for its list:
  do: hurt(target, count(category))
  variant: "  words.category: [odd, even]"
  says: |
    mine.yaml:9:30 «category» error: there is no name `category` [unknown-name]
      fix: `categories` lists those words; for a thing's own, say whose: `THING.category`

an English plural that is something else:
  do: hurt(target, count(categories))
  variant: |2
      words.category: [odd, even]
      kinds.player.has.categories: 0
  says: |
    mine.yaml:9:30 «categories» error: there is no name `categories` [unknown-name]
      fix: say whose: `player.categories`

an attribute by its name for people:
  do: target.생명력 -= 1
  variant: "  names.life: {en: Life, ko: 생명력}"
  says: |
    mine.yaml:9:18 «생명력» error: there is no attribute of a player called `생명력` [unknown-name]
      fix: that is a name for people; its id is `life`

a gap in a card's text without its number:
  variant: "add: {cards.sword.text: 'Deals {amount}.'}"
  says: |
    mine.yaml:2:33 «amount» error: there is no name `amount` [unknown-name]
      fix: to give this entry a number of its own, write `numbers: {amount: ...}`; here you can use `this`

a type from another language as a starting value:
  variant: "add: {kinds.card.has.price: int}"
  says: |
    mine.yaml:2:29 «int» error: there is no entry or word `int` [unknown-name]
      fix: write `number`

a single = as a condition:
  when: victim.life = 0
  says: |
    mine.yaml:8:23 «=» error: `=` sets a value, and a condition is needed here [syntax]
      fix: write `==` to compare

a single = after if:
  do: |-
    if target.life = 0:
      nothing
  says: |
    mine.yaml:9:26 «=» error: `=` sets a value, and a condition is needed here [syntax]
      fix: write `==` to compare

=> for at least:
  when: amount => 2
  says: |
    mine.yaml:8:18 «=» error: this sign does not exist [syntax]
      fix: the signs are == != < <= > >= = += -=

<> for differs:
  when: amount <> 2
  says: |
    mine.yaml:8:18 «<>» error: this sign does not exist [syntax]
      fix: the signs are == != < <= > >= = += -=

three = signs:
  when: amount === 2
  says: |
    mine.yaml:8:20 «=» error: this sign does not exist [syntax]
      fix: the signs are == != < <= > >= = += -=

a change in a condition:
  when: victim.life += 1
  says: |
    mine.yaml:8:23 «+=» error: `+=` changes something, and only a script may [syntax]
      fix: put it under `do`

'! for not':
  do: |-
    if !wounded(target):
      nothing
  says: |
    mine.yaml:9:14 «!» error: `!` has no meaning in a script [syntax]
      fix: write `not` for the opposite, or `!=` for 'differs from'

'&& for and':
  when: amount > 1 && amount < 3
  says: |
    mine.yaml:8:22 «&» error: `&` has no meaning in a script [syntax]
      fix: write `and`

a quoted name:
  when: victim.hero == "knight"
  says: |
    mine.yaml:8:26 «"» error: `"` has no meaning in a script [syntax]
      fix: names need no quotes here

a possessive:
  do: target's life -= 1
  says: |
    mine.yaml:9:17 «'s» error: `'s` has no meaning in a script [syntax]
      fix: write a dot: `OWNER.NAME`

a semicolon:
  do: draw(player, 1); hurt(target, 1)
  says: |
    mine.yaml:9:26 «;» error: `;` has no meaning in a script [syntax]
      fix: put each statement on a line of its own

a full-width bracket:
  do: draw（player, 1)
  says: |
    mine.yaml:9:15 «（» error: `（` looks like `(` but is another character (fullwidth left parenthesis, U+FF08) [lookalike]
      fix: type `(` instead

an invisible character:
  do: draw(player,​ 1)
  says: |
    mine.yaml:9:23 «​» error: there is an invisible character here (zero width space, U+200B) [lookalike]
      fix: delete it, or type the line again

a missing colon:
  do: |-
    if wounded(target)
      hurt(target, 1)
  says: |
    mine.yaml:9:28 «)» error: a `:` is missing at the end of this line [syntax]
      fix: add `:`

then for a colon:
  do: if wounded(target) then hurt(target, 1)
  says: |
    mine.yaml:9:30 «then» error: `then` is not a word of this language [syntax]
      fix: end the condition with `:`

is for ==:
  when: victim.life is 1
  says: |
    mine.yaml:8:23 «is» error: `is` is not a word of this language [syntax]
      fix: write `==` to compare

times after repeat:
  do: |-
    repeat 2 times:
      draw(player, 1)
  says: |
    mine.yaml:9:20 «times» error: `times` is not a word of this language [syntax]
      fix: write `repeat 3:`, or `*` to multiply

for each:
  do: |-
    for each p in players:
      draw(p, 1)
  says: |
    mine.yaml:9:15 «each» error: `each` is not a word of this language [syntax]
      fix: write `for NAME in LIST:`

a capital If:
  do: |-
    If wounded(target):
      nothing
  says: |
    mine.yaml:9:11 «If» error: capitals matter here [syntax]
      fix: write `if`

a capital AND:
  when: amount > 1 AND amount < 3
  says: |
    mine.yaml:8:22 «AND» error: capitals matter here [syntax]
      fix: write `and`

else if:
  do: |-
    if round > 1:
      nothing
    else if round > 2:
      nothing
  says: |
    mine.yaml:11:16 «if» error: `else if` is one word here [syntax]
      fix: write `elif`

else without if:
  do: |-
    draw(player, 1)
    else:
      nothing
  says: |
    mine.yaml:10:11 «else» error: this `else` belongs to no `if` [syntax]
      fix: line it up with its `if`

a block that is not indented:
  do: |-
    if round > 1:
    draw(player, 1)
  says: |
    mine.yaml:10:11 «d» error: the lines after `:` must be indented [syntax]
      fix: start them further to the right

a line indented for no reason:
  do: |-
    draw(player, 1)
      hurt(target, 1)
  says: |
    mine.yaml:10:13 «h» error: this line is indented, but no `:` ends the line above [syntax]
      fix: line the two up

a line level with nothing:
  do: |-
    if round > 1:
        draw(player, 1)
      hurt(target, 1)
  says: |
    mine.yaml:11:13 «h» error: this line is not level with any line above it [syntax]
      fix: line it up with its block

an open bracket:
  do: |-
    draw(player, 1
    hurt(target, 1)
  says: |
    mine.yaml:9:15 «(» error: this `(` is never closed [syntax]
      fix: add `)`

a bracket too many:
  do: draw(player, 1))
  says: |
    mine.yaml:9:26 «)» error: this `)` closes nothing [syntax]
      fix: remove it

an unfinished condition:
  when: amount >
  says: |
    mine.yaml:8:18 «>» error: this ends too early [syntax]
      fix: finish it, or remove the last word or sign

if without else in a value:
  do: draw(player, 2 if round > 1)
  says: |
    mine.yaml:9:38 «)» error: `else` is missing [syntax]
      fix: write `A if CONDITION else B`

if without else at the end:
  do: let n = 2 if round > 1
  says: |
    mine.yaml:9:32 «1» error: `else` is missing [syntax]
      fix: write `A if CONDITION else B`

a call without brackets:
  do: draw player 2
  says: |
    mine.yaml:9:16 «player» error: `player` cannot follow directly after `draw` [syntax]
      fix: a rule is used with brackets and commas: `draw(player, ...)`

a missing comma:
  do: draw(player 2)
  says: |
    mine.yaml:9:23 «2» error: `2` cannot follow directly after `player` [syntax]
      fix: put a `,` or a sign between the two

a rule called with a dot:
  do: player.draw(2)
  says: |
    mine.yaml:9:17 «.draw(» error: a rule is not called with a `.` before it [syntax]
      fix: write `draw(player, ...)`

a named parameter:
  do: draw(player, amount=2)
  says: |
    mine.yaml:9:30 «=» error: what is given to a rule has no names [syntax]
      fix: write only the values, in the rule's order

a sum before =:
  do: player.life + 1 = 3
  says: |
    mine.yaml:9:27 «=» error: what stands before this `=` cannot be set [syntax]
      fix: write `NAME = VALUE`, or `NAME += 1`

++:
  do: player.life++
  says: |
    mine.yaml:9:22 «++» error: this sign does not exist [syntax]
      fix: write `+= 1` to add one

=+:
  do: player.life =+ 1
  says: |
    mine.yaml:9:23 «=+» error: this sign does not exist [syntax]
      fix: write `+= 1` to add one

a comment with slashes:
  do: draw(player, 1) // one card
  says: |
    mine.yaml:9:27 «//» error: this sign does not exist [syntax]
      fix: a comment starts with `#`, and `/` divides

two comparisons in a row:
  when: 1 < amount < 3
  says: |
    mine.yaml:8:22 «<» error: `<` needs one value on each side [syntax]
      fix: join two comparisons with `and`

a fraction:
  do: hurt(target, 1.5)
  says: |
    mine.yaml:9:24 «1.5» error: numbers are whole here [syntax]
      fix: count in smaller units

if at the start of a condition:
  when: if amount > 1
  says: |
    mine.yaml:8:11 «if» error: `if` starts a statement, and a value or condition is needed here [syntax]
      fix: write the condition alone, or `A if CONDITION else B`; statements go under `do`

conditions joined by a comma:
  when: amount > 1, amount < 3
  says: |
    mine.yaml:8:21 «,» error: a `,` belongs inside brackets [syntax]
      fix: join conditions with `and`, or put a list in `[...]`

for without brackets:
  do: let lives = p.life for p in players
  says: |
    mine.yaml:9:30 «for» error: `for` after a value needs brackets round both [syntax]
      fix: write `[VALUE for NAME in LIST]`

a keyword as a name:
  do: let where = 1
  says: |
    mine.yaml:9:15 «where» error: `where` is a word of the language, and cannot be a name [syntax]
      fix: choose another name

a sign from a word processor:
  do: hurt(target, 1…)
  says: |
    mine.yaml:9:25 «…» error: this is a horizontal ellipsis [syntax]
      fix: type `...`

a sign out of place:
  do: draw(player, * 2)
  says: |
    mine.yaml:9:24 «*» error: `*` does not fit here [syntax]
      fix: remove it, or add what is missing before it

brackets nested too deeply:
  when: ((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((yes))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
  says: |
    mine.yaml:8:11 «(» error: this is nested too deeply [syntax]
      fix: give parts of it names, as values or rules

a lone brace in a text:
  variant: |
    change:
      cards.sword.name: Sword
      cards.sword.text: "Deals {this.power damage"
  says: |
    mine.yaml:4:28 «{» error: this `{` has no partner [syntax]
      fix: write `{{` to show the brace itself

empty braces in a text:
  variant: |
    change:
      cards.sword.text: "Deals {} damage"
  says: |
    mine.yaml:3:28 «{}» error: there is nothing between these braces [syntax]
      fix: name what to show, or write `{{}}` for the braces

break outside a loop:
  do: break
  says: |
    mine.yaml:9:11 «break» error: `break` leaves a `for`, `while` or `repeat`, and there is none round it [out-of-place]
      fix: `return` ends a rule or action early

sorting cards without saying how:
  do: move(first(sorted(player.hand)), deck)
  says: |
    mine.yaml:9:22 «sorted(player.hand)» error: only numbers have an order of their own, and this is a list of cards [call]
      fix: say what to sort by, as in `sorted(players, it.life)`

a condition in a text that never ends:
  variant: 'add: {cards.sword.text: "{if round > 1}sharp"}'
  says: |
    mine.yaml:2:26 «{if round > 1}» error: this `{if ...}` needs its `{end}`, with at most one `{else}` before it [syntax]
      fix: write `{if CONDITION}these words{else}those{end}`

else without if in a text:
  variant: 'add: {cards.sword.text: "sharp{else}blunt"}'
  says: |
    mine.yaml:2:31 «{else}» error: this `{else}` follows no `{if ...}` [syntax]
      fix: write `{if CONDITION}these words{else}those{end}`

a prompt in quotes:
  do: move(choose(player, player.hand, "Which card?"), deck)
  says: |
    mine.yaml:9:44 «"» error: `"` has no meaning in a script [syntax]
      fix: declare the question under `questions`, as in `questions: {which: "Which one?"}`, and write its id here: `which`

a question's id in quotes:
  do: move(choose(player, player.hand, "which"), deck)
  says: |
    mine.yaml:9:44 «"» error: `"` has no meaning in a script [syntax]
      fix: names need no quotes here

a sentence as a script:
  do: 상대 생명력 1 깎기
  says: |
    mine.yaml:9:14 «생명력» error: `생명력` cannot follow directly after `상대` [syntax]
      fix: a script is no sentence: it uses rules, as in `RULE(player, 1)`, and `ruleplay show BOOK` lists them; words for people go under `text`

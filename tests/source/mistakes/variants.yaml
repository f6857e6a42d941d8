# Files that do not fit together, and paths that lead nowhere.

a misspelt entry:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        cards.potoin.power: 2
  says: |
    mine.yaml:3:9: error: `cards` has no `potoin` [unknown-path]
      fix: did you mean `potion`?

a display name for an id:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        cards.Healing Potion.power: 2
        cards.물약.text: x
  says: |
    mine.yaml:3:9: error: `cards` has no `Healing Potion` [unknown-path]
      fix: paths use ids, not the names that players see: write `potion`
    mine.yaml:4:9: error: `cards` has no `물약` [unknown-path]
      fix: paths use ids, not the names that players see: write `potion`

a path without its section:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        bonus: 2
  says: |
    mine.yaml:3:3: error: the rulebook has no `bonus` [unknown-path]
      fix: did you mean `settings.bonus`?

the wrong section:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        cards.weapon.power: 2
  says: |
    mine.yaml:3:9: error: `cards` has no `weapon` [unknown-path]
      fix: did you mean `templates.weapon.power`?

a new setting under change:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        settings.luck: 2
  says: |
    mine.yaml:3:12: error: `settings` has no `luck` [unknown-path]
      fix: use one of: bonus, hand_size; to make a new one, put it under `add`

a path into a number:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        settings.bonus.big: 2
  says: |
    mine.yaml:3:18: error: `settings.bonus` is a single value, with no `big` inside it [unknown-path]
      fix: end the path at `bonus`

adding to a misspelt entry:
  files:
    mine.yaml: |
      extends: duel.yaml
      add:
        cards.swrod.copies: [A]
  says: |
    mine.yaml:3:9: error: `cards` has no `swrod` [unknown-path]
      fix: did you mean `sword`?

adding a misspelt key:
  files:
    mine.yaml: |
      extends: duel.yaml
      add:
        cards.sword.txet: Sharp
  says: |
    mine.yaml:3:15: error: `cards.sword` has no `txet` [unknown-path]
      fix: did you mean `text`?

adding what exists:
  files:
    mine.yaml: |
      extends: duel.yaml
      add:
        cards.sword: {name: Sabre}
  says: |
    mine.yaml:3:3: error: `cards.sword` already exists [path-exists]
      duel.yaml:36:3: it is written here
      fix: to replace it, put it under `change`; for a new one, choose another id

nested keys under add:
  files:
    mine.yaml: |
      extends: duel.yaml
      add:
        cards:
          shield: {name: Shield}
  says: |
    mine.yaml:3:3: error: `cards` already exists [path-exists]
      duel.yaml:35:1: it is written here
      fix: to add to it, write the whole path: `cards.shield: ...`

nested keys under change:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        settings:
          bonus: 2
  says: |
    mine.yaml:3:3: warning: this replaces all of `settings`, which loses hand_size [replaces-all]
      fix: to change only a part, write its whole path: `settings.bonus: ...`

a blank change:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        settings.bonus:
  says: |
    mine.yaml:3:3: error: `settings.bonus` is left blank [blank]
      fix: write its value after the `:`, or indented under it; to take it out, list it under `remove`

plus one in a change:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        settings.bonus: +1
  says: |
    mine.yaml:3:19: error: `+1` does not change the old number: a value is always given in full [relative-number]
      fix: write the number that you want in the end

no space in a change:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
        settings.bonus:2
  says: |
    mine.yaml:3:17: error: a space is missing after `settings.bonus:` [missing-space]
      fix: write `settings.bonus: 2`

a mistake inside a new entry:
  files:
    mine.yaml: |
      extends: duel.yaml
      add:
        cards.shield:
          pwoer: 2
  says: |
    mine.yaml:4:5: error: `pwoer` is not a key of an entry of `cards`, or an attribute of its kind [unknown-key]
      fix: did you mean `power`?

a path that is not indented:
  files:
    mine.yaml: |
      extends: duel.yaml
      change:
      settings.bonus: 2
  says: |
    mine.yaml:3:1: error: `settings.bonus` cannot stand at the top level of a variant, which holds only its changes [misplaced-key]
      fix: put it under `change:` or `add:`, indented, as `settings.bonus: ...`

a section in a variant:
  files:
    mine.yaml: |
      extends: duel.yaml
      cards:
        shield: {}
  says: |
    mine.yaml:2:1: error: `cards` cannot stand at the top level of a variant, which holds only its changes [misplaced-key]
      fix: put it under `change:` or `add:`, indented, as `cards.shield: ...`

a misspelt verb:
  files:
    mine.yaml: |
      extends: duel.yaml
      chnage:
        settings.bonus: 2
  says: |
    mine.yaml:2:1: error: `chnage` is not a key of a variant [unknown-key]
      fix: did you mean `change`?

a misspelt extends:
  files:
    mine.yaml: |
      extend: duel.yaml
  says: |
    mine.yaml:1:1: error: `extend` is not a key of a variant [unknown-key]
      fix: did you mean `extends`?

removing a missing item:
  files:
    mine.yaml: |
      extends: duel.yaml
      remove: [cards.sword.copies.A]
  says: |
    mine.yaml:2:29: error: `cards.sword.copies` has no `A` [unknown-path]
      fix: use one of: 2, 7

removing what is inherited:
  files:
    mine.yaml: |
      extends: duel.yaml
      remove: [cards.sword.modify.reach]
  says: |
    mine.yaml:2:10: error: `cards.sword.modify.reach` comes from `templates.weapon`, through `like` [inherited]
      fix: remove `templates.weapon.modify.reach` for all that are like it, or `change` this one

removing what is required:
  files:
    mine.yaml: |
      extends: duel.yaml
      remove: [rules.game]
  says: |
    mine.yaml:2:10: error: `rules.game` cannot be removed: a rulebook needs it [missing-key]
      fix: use `change` to replace it

changing what was removed:
  files:
    mine.yaml: |
      extends: duel.yaml
      remove: [cards.sword]
      change:
        cards.sword.power: 1
  says: |
    mine.yaml:4:9: error: `cards.sword` has been removed [removed-path]
      mine.yaml:2:10: removed here
      fix: delete one of the two lines; within a file, `remove` comes first

an example that exists:
  files:
    mine.yaml: |
      extends: duel.yaml
      examples:
        a_sword_hurts: {expect: yes}
  says: |
    mine.yaml:3:3: error: `examples.a_sword_hurts` already exists [path-exists]
      duel.yaml:78:3: it is written here
      fix: to replace it, put it under `change`; for a new one, choose another id

two variants that change one path:
  files:
    a.yaml: |
      change: {settings.bonus: 2}
    b.yaml: |
      change: {settings.bonus: 3}
  with: ["a.yaml", "b.yaml"]
  says: |
    b.yaml:1:10: warning: `a.yaml` and `b.yaml` both change `settings.bonus`; the later wins [variants-overlap]
      a.yaml:1:10: first changed here
      fix: if that is meant, list `a.yaml` under `extends` in `b.yaml`

files that extend each other:
  files:
    mine.yaml: |
      extends: other.yaml
    other.yaml: |
      extends: mine.yaml
  says: |
    other.yaml:1:10: error: these files extend each other in a circle: mine.yaml -> other.yaml -> mine.yaml [circular-extends]
      fix: extend the game itself here

no base:
  files:
    mine.yaml: |
      change: {settings.bonus: 2}
  says: |
    mine.yaml:1:1: error: this variant does not say which rulebook it changes [missing-extends]
      fix: start it with `extends: NAME`, or apply it with `--with`

a misspelt game:
  files:
    mine.yaml: |
      extends: bnag
  says: |
    mine.yaml:1:10: error: there is no rulebook or variant called `bnag` [unknown-book]
      fix: did you mean `bang`?

a base without its suffix:
  files:
    mine.yaml: |
      extends: duel
  says: |
    mine.yaml:1:10: error: there is no rulebook or variant called `duel` [unknown-book]
      fix: did you mean `duel.yaml`?

two games:
  files:
    mine.yaml: |
      extends: [duel.yaml, bang]
  says: |
    mine.yaml:1:22: error: `bang` is another game than `duel.yaml`, so the two cannot be stacked [two-games]
      fix: stack only variants of one game

an empty file:
  files:
    mine.yaml: |
      # nothing yet
  says: |
    mine.yaml:1:1: error: this file is empty [empty]
      fix: a rulebook starts with `format: 1`, and a variant with `extends: NAME`

a file of prose:
  files:
    mine.yaml: |
      My own rules
  says: |
    mine.yaml:1:1: error: this file does not consist of `key: value` lines [wrong-form]
      fix: a rulebook starts with `format: 1`, and a variant with `extends: NAME`

a missing part:
  edit:
    "settings:": "include: [crads.yaml]\nsettings:"
  files:
    cards.yaml: |
      cards: {}
  says: |
    duel.yaml:5:11: error: there is no file `crads.yaml` [missing-file]
      fix: did you mean `cards.yaml`?

a part outside the folder:
  edit:
    "settings:": "include: [../cards.yaml]\nsettings:"
  says: |
    duel.yaml:5:11: error: `../cards.yaml` is outside this rulebook's folder [outside-folder]
      fix: move the file into the folder, or build on another rulebook with `extends`

a part that is not YAML:
  edit:
    "settings:": "include: [notes.txt]\nsettings:"
  files:
    notes.txt: |
      a: 1
  says: |
    duel.yaml:5:11: error: `notes.txt` is not a YAML file [not-yaml]
      fix: rulebooks are ordinary files whose names end in .yaml or .yml

a rulebook that includes itself:
  edit:
    "settings:": "include: [duel.yaml]\nsettings:"
  says: |
    duel.yaml:5:11: error: `duel.yaml` is already a part of this rulebook [included-twice]
      duel.yaml:1:1: it first comes in here
      fix: take it out of this list

a variant as a part:
  edit:
    "settings:": "include: [more.yaml]\nsettings:"
  files:
    more.yaml: |
      change: {settings.bonus: 2}
  says: |
    more.yaml:1:1: error: this file is a variant, but a rulebook includes it [included-variant]
      fix: apply it with `--with` instead

an entry in two files:
  edit:
    "settings:": "include: [more.yaml]\nsettings:"
  files:
    more.yaml: |
      cards:
        sword: {}
  says: |
    more.yaml:2:3: error: `cards.sword` is written in two files [duplicate-key]
      duel.yaml:37:3: it is first written here
      fix: keep one of them

a misspelt path on the command line:
  set: ["settings.bonsu=2"]
  says: |
    --set:1:10: error: `settings` has no `bonsu` [unknown-path]
      fix: did you mean `bonus`?

a wrong value on the command line:
  set: ["players=[2, many]"]
  says: |
    --set:1:13: error: `players` needs a whole number, not `many` [not-a-number]
      fix: write only digits, such as `2`

no value on the command line:
  set: ["settings.bonus"]
  says: |
    --set:1:1: error: `--set` needs a path, `=` and a value [bad-set]
      fix: write it without spaces, as in `--set settings.some_number=2`

a missing file on the command line:
  with: ["deul.yaml"]
  says: |
    error: there is no file `deul.yaml` [unknown-book]
      fix: did you mean `duel.yaml`?

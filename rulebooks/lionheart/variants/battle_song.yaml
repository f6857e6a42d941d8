extends: lionheart
name: {en: Battle Song, ko: 출전가}
text:
  en: Whoever sings before the battle may roll all the dice of their first attack again, once.
  ko: 싸움에 앞서 노래를 부른 사람은 첫 공격의 주사위를 한 번 모두 다시 굴릴 수 있습니다.

add:
  kinds.player.has.inspired: no
  names.inspired: {en: Inspired, ko: 사기 충천}

  hooks.battle_song:
    name: {en: Battle Song, ko: 출전가}
    after:
      deploy: |
        for player in players:
          player.inspired = choose(player, [yes, no], did_you_sing)
    before:
      strike:
        when: attacker.owner.inspired
        do: |
          attacker.owner.inspired = no
          if choose(attacker.owner, [yes, no], roll_again, attacker, dice):
            dice = roll(battle, count(dice))
    questions:
      did_you_sing:
        ask: {en: Did you sing the battle song?, ko: 출전가를 불렀나요?}
        says: {en: "Did {player} sing the battle song? {choice}", ko: "{player}이/가 출전가를 불렀나요? {choice}"}
      roll_again:
        takes: {attacker: unit, dice: list of face}
        says: {en: "Does {player} roll again? {choice}", ko: "{player}이/가 다시 굴릴까요? {choice}"}
        ask: {en: "You rolled {dice}. Roll them all again?", ko: "{dice}이/가 나왔습니다. 모두 다시 굴릴까요?"}

  # For bots
  advice.rate.did_you_sing: 1 if choice else 0
  advice.rate.roll_again: 1 if choice == (count(dice where it in attacker.hits_on) * 3 < count(dice)) else 0

examples:
  each_player_says_whether_they_sang:
    stage: nothing
    start: deploy()
    play: [p1 yes, p2 no]
    expect: p1.inspired and not p2.inspired
  a_singer_rerolls_before_anything_happens:
    given:
      p1: {inspired: yes}
      e4: {is: infantry, owner: p1, facing: north, figures: 1}
      e5: {is: infantry, owner: p2, facing: south}
    dice: [panic, axe]
    play: [p1 attack e4 e5, p1 yes]
    expect: occupant(e4) and occupant(e5).figures == 3
  only_the_first_attack_counts:
    given:
      p1: {inspired: yes}
      e4: {is: infantry, owner: p1, facing: north, figures: 1}
      e5: {is: infantry, owner: p2, facing: south}
    dice: [axe]
    play: [p1 attack e4 e5, p1 no]
    expect: not p1.inspired

format: 1
name: {en: Werewolf, ko: 늑대인간}
text:
  en: Wolves hide in the village and kill by night. By day everyone talks, then votes on whom to banish.
  ko: 마을에 숨은 늑대가 밤마다 한 사람을 해칩니다. 낮에는 모두 의논한 뒤 투표로 한 사람을 추방합니다.
players: [5, 6, 7, 8, 9, 10, 11, 12]
usual_players: 7
include: [advice.yaml, examples.yaml]

setup:
  wolves: {5: 1, 6: 1, 7: 2, 8: 2, 9: 2, 10: 2, 11: 3, 12: 3}
  helpers: [seer, healer]

names:
  roles: {en: Roles, ko: 역할}
  wolves: {en: "Wolves, by the number of players", ko: 인원수별 늑대 수}
  helpers: {en: The village's special roles, ko: 마을의 특수 역할}
  mark: {en: Night choice, ko: 밤의 선택}
  vote: {en: Vote, ko: 표}
  days: {en: Day, ko: 지난 날수}

kinds:
  player:
    has:
      alive: yes
      mark: {is: player, seen_by: "wolves if owner.role == wolf else [owner]"}
      vote: {is: player, seen_by: owner}
  role:
    name: {en: a role, ko: 역할}
    copies: 12

zones:
  role:
    name: {en: Role, ko: 역할}
    holds: role
    per: player
    single: yes
    seen_by: owner
    says: {en: "{owner} is dealt {things}.", ko: "{owner}이/가 받은 카드: {things}"}
    tone: filler
  role_pile: {name: {en: Undealt roles, ko: 남은 역할}, holds: role, pile: yes, seen_by: nobody}

roles:
  wolf:
    name: {en: Wolf, ko: 늑대}
    text:
      en: Knows the other wolves. Each night the wolves attack the player whom most of them choose.
      ko: 다른 늑대를 압니다. 밤마다 늑대들이 가장 많이 고른 사람을 습격합니다.
  seer:
    name: {en: Seer, ko: 예언자}
    text: {en: Each night looks at one player's role., ko: 밤마다 한 사람의 역할을 봅니다.}
  healer:
    name: {en: Healer, ko: 의사}
    text: {en: "Each night protects one player, who may be the healer.", ko: 밤마다 한 사람을 지킵니다. 자신을 지켜도 됩니다.}
  villager:
    name: {en: Villager, ko: 마을 사람}
    text: {en: "Has no power, only a voice and a vote.", ko: 특별한 능력은 없고 말과 표로 싸웁니다.}

state:
  days: 0

values:
  living: players where it.alive
  wolves: players where it.role == wolf
  others:
    takes: {player: player}
    is: living where it != player
  tally:
    takes: {player: player, choices: list of player}
    is: count(choices where it == player)

rules:
  game: |
    set_up()
    while yes:
      night()
      day()

  set_up:
    name: {en: Setting up, ko: 준비}
    text:
      en: >-
        Deal the wolves, the special roles and enough villagers face down. The wolves see each other. Nights and days
        then alternate, beginning with a night. At a table, someone who does not play must be the narrator: while all
        eyes are shut, they wake each role in turn to point.
      ko: >-
        늑대와 특수 역할에 마을 사람을 인원수만큼 채워 뒷면으로 나눕니다. 늑대들은 서로를 확인합니다. 밤부터 시작해 밤과
        낮을 되풀이합니다. 직접 모여서 할 때는 게임에 끼지 않는 사회자가 필요합니다. 모두 눈을 감으면 사회자가 역할을
        하나씩 깨워 손으로 가리키게 합니다.
    do: |
      repeat setup.wolves[count(players)]:
        move(spare(wolf), role_pile)
      for role in setup.helpers:
        move(spare(role), role_pile)
      repeat count(players) - count(role_pile):
        move(spare(villager), role_pile)
      shuffle(role_pile)
      for player in players:
        move(top(role_pile), player.role)
      wolves_meet()
  wolves_meet: |
    privately for wolves:
      for player in wolves:
        reveal(player.role, wolves)

  night:
    name: {en: The night, ko: 밤}
    text:
      en: >-
        Everyone chooses a player in secret, so that nobody can tell who really acts. The wolves cannot choose a wolf;
        if their choices tie, the first wolf in seat order among them decides. Their victim dies and shows their role,
        unless the healer chose them too. The dead take no further part.
      ko: >-
        누가 진짜로 움직이는지 알 수 없도록 모두가 몰래 한 사람씩 고릅니다. 늑대는 늑대를 고를 수 없고, 동률이면 그중
        자리가 앞선 늑대의 뜻을 따릅니다. 늑대가 고른 사람은 의사가 지키지 않았다면 죽고 역할을 밝힙니다. 죽은 사람은 더
        참여하지 않습니다.
    says: {en: Night falls., ko: 밤이 되었습니다.}
    do: |
      together for player in living:
        wake(player)
      let attacked = (p.mark for p in wolves if p.alive)
      let victim = best(attacked, tally(it, attacked))
      dawn(disclose(none if any(p.mark == victim and p.role == healer for p in living) else victim))
  wake:
    takes: {player: player}
    do: |
      if player.role == wolf:
        player.mark = choose(player, living where it.role != wolf, whom_to_attack)
      elif player.role == seer:
        player.mark = choose(player, others(player), whom_to_see)
        reveal(player.mark.role, player)
      elif player.role == healer:
        player.mark = choose(player, living, whom_to_protect)
      else:
        player.mark = choose(player, others(player), whom_to_suspect)
  dawn:
    takes: {victim: player}
    says:
      en: "Day {days + 1}. {if victim}{victim} was killed in the night.{else}Nobody has died.{end}"
      ko: "{days + 1}일째 아침입니다. {if victim}밤사이 {victim}이/가 죽었습니다.{else}아무도 죽지 않았습니다.{end}"
    tone: recap
    do: |
      days += 1
      if victim:
        eliminate(victim)

  day:
    name: {en: The day, ko: 낮}
    text:
      en: >-
        Talk, then all vote at once, each for another living player. Whoever has the most votes is banished and shows
        their role; in a tie, nobody is.
      ko: >-
        의논한 뒤 살아 있는 다른 사람에게 동시에 투표합니다. 표가 가장 많은 사람은 추방되어 역할을 밝히고, 동률이면
        아무도 추방되지 않습니다.
    do: |
      together for player in living:
        player.vote = choose(player, others(player), whom_to_banish)
      for player in living:
        reveal(player.vote)
      let votes = (p.vote for p in living)
      let leaders = living where tally(it, votes) == max(tally(p, votes) for p in living)
      banish(first(leaders) if count(leaders) == 1 else none)
  banish:
    takes: {player: player}
    says:
      en: "{if player}{player} is banished.{else}The vote is tied, so nobody is banished.{end}"
      ko: "{if player}{player}이/가 추방됩니다.{else}동률이라 아무도 추방되지 않습니다.{end}"
    tone: recap
    do: |
      if player:
        eliminate(player)
  eliminate:
    takes: {player: player}
    do: |
      player.alive = no
      reveal(player.role)
      check_endings()

questions:
  whom_to_attack: {en: You are a wolf. Attack whom?, ko: 당신은 늑대입니다. 누구를 습격할까요?}
  whom_to_see:
    ask: {en: You are the seer. Look at whose role?, ko: 당신은 예언자입니다. 누구의 역할을 볼까요?}
    tone: friendly
  whom_to_protect:
    ask: {en: You are the healer. Protect whom?, ko: 당신은 의사입니다. 누구를 지킬까요?}
    tone: friendly
  whom_to_suspect:
    ask: {en: You lie awake. Whom do you suspect? (It has no effect.), ko: 잠이 오지 않습니다. 누가 의심스럽나요? (효과는 없습니다)}
    tone: friendly
  whom_to_banish:  # A vote counts as an attack once it is shown.
    ask: {en: Vote to banish whom?, ko: 누구를 추방할까요?}
    tone: friendly

endings:
  village:
    name: {en: The village wins, ko: 마을 승리}
    text: {en: "No wolf is left. All the others win, dead or alive.", ko: 늑대가 모두 사라졌습니다. 죽은 사람까지 마을 편 모두가 이깁니다.}
    when: not any(p.alive for p in wolves)
    winners: players where it.role != wolf
  pack:
    name: {en: The wolves win, ko: 늑대 승리}
    text:
      en: The living wolves are as many as the rest. All wolves win, dead or alive.
      ko: 살아 있는 늑대가 나머지 사람만큼 많아졌습니다. 죽은 늑대도 함께 이깁니다.
    when: 2 * count(wolves where it.alive) >= count(living)
    winners: wolves

invariants:
  everyone_has_a_role: all(p.role for p in players) and not role_pile
  wolves_spare_each_other:
    after: night
    holds: all(p.mark.role != wolf for p in wolves if p.alive)

measures:
  days: {name: {en: Days, ko: 걸린 날수}, is: days}

display:
  out: not player.alive
  hide: [alive, role_pile]
  status:
    day:
      name: {en: Day, ko: 오늘}
      when: days > 0
      show: {en: "{days}", ko: "{days}일째"}

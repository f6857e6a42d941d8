format: 1
name: {en: Yut, ko: 윷놀이}
text:
  en: >-
    Throw four sticks and race your horses round the board, anticlockwise from the bottom right corner. The first side
    to bring all {settings.horses} home wins. Four players make two teams, and partners sit opposite.
  ko: >-
    윷가락 넷을 던져, 오른쪽 아래 참먹이에서 시계 반대 방향으로 말을 달립니다. 말 {settings.horses}개가 먼저 모두 나는 편이
    이깁니다. 넷이 할 때는 마주 앉은 사람끼리 한편입니다.
players: [2, 4]
include: [board.yaml, advice.yaml, examples.yaml]

settings:
  horses: 4

dice:
  stick: [flat, round]

kinds:
  player:
    has: {waiting: 0, home: 0}  # p1 and p2 keep these, and the horses, for their teams
  horse: {name: {en: a horse, ko: 말}, on_board: yes, copies: 29, has: {riders: 1}}
  throw: {name: {en: a throw, ko: 끗수}, starts_in: mat, has: {flats: 0, steps: 0, again: no, unspent: 0}}

zones:
  mat: {name: {en: Mat, ko: 멍석}, holds: throw, seen_by: everyone}

horses:
  horse:
    name: {en: Horse, ko: 말}
    text: {en: The number on it says how many ride together., ko: 말에 적힌 수는 함께 업혀 가는 말의 수입니다.}
    symbol: {en: H, ko: 말}

throws:
  do: {name: {en: Do, ko: 도}, flats: 1, steps: 1}
  gae: {name: {en: Gae, ko: 개}, flats: 2, steps: 2}
  geol: {name: {en: Geol, ko: 걸}, flats: 3, steps: 3}
  yut: {name: {en: Yut, ko: 윷}, flats: 4, steps: 4, again: yes}
  mo: {name: {en: Mo, ko: 모}, flats: 0, steps: 5, again: yes}

values:
  captain:
    takes: {player: player}
    is: p1 if position(player, players) % 2 == 1 else p2
  team_horses:
    takes: {player: player}
    is: pieces where it.owner == captain(player)
  in_hand: (throw for throw in throws for each in range(1, throw.unspent))
  usable: throws where it.unspent > 0
  # Where a throw leads along each way that goes on from a point. Beyond the last point it is none.
  landings:
    name: {en: Short cuts, ko: 지름길}
    text:
      en: A horse that starts its move on a top corner or in the middle may turn into a short cut. One that only passes may not.
      ko: 모, 뒷모, 방에 멈춰 있던 말은 지름길로 꺾어 들어갈 수 있습니다. 지나가는 중에는 꺾을 수 없습니다.
    takes: {start: cell, throw: throw}
    is: (step(start, way, throw.steps) for way in [rim, first_cut, second_cut] if start == s20 or step(start, way))

rules:
  game: |
    set_up()
    while yes:
      for player in players:
        turn(player)
  set_up:
    name: {en: Setting up, ko: 준비}
    text:
      en: Each side has {settings.horses} horses, which wait off the board. Partners share theirs. Players take turns in seat order.
      ko: 편마다 말 {settings.horses}개를 판 밖에 두고 시작합니다. 같은 편은 말을 함께 씁니다. 차례는 앉은 순서대로 돕니다.
    do: |
      for player in [p1, p2]:
        player.waiting = settings.horses

  turn:
    name: {en: A turn, ko: 차례}
    text:
      en: >-
        Throw the four sticks and count the flat sides up. Throw again after each Yut or Mo. Then spend your throws
        one at a time, in any order, on any of your side's horses. A throw cannot be split or passed.
      ko: >-
        윷가락 넷을 던져 배가 보이는 가락을 셉니다. 윷이나 모가 나오면 한 번 더 던집니다. 나온 끗수는 원하는 순서로 하나씩,
        자기 편 어느 말에나 씁니다. 한 끗수를 나누어 쓰거나 버릴 수는 없습니다.
    takes: {player: player}
    do: |
      throw_sticks(player)
      while usable:
        offer(spend, player)
  throw_sticks:
    takes: {player: player}
    do: |
      let flats = count(roll(stick, 4) where it == flat)
      let throw = first(throws where it.flats == flats)
      gain(player, throw)
      if throw.again:
        throw_sticks(player)
  gain:
    takes: {player: player, throw: throw}
    says: {en: "{player} throws {throw}.", ko: "{player}: {throw}!"}
    do: throw.unspent += 1

  land:
    takes: {player: player, runner: horse, to: cell}
    do: |
      let other = occupant(to)
      move(other, box)
      move(runner, to)
      if other and other.owner == runner.owner:
        ride(runner, runner.riders + other.riders)
      elif other:
        capture(player, other.owner, other.riders)
  ride:
    name: {en: Riding together, ko: 업기}
    text:
      en: A horse that stops on a friend rides with it. From then on they move, go home and are captured as one.
      ko: 자기 편 말이 있는 자리에 멈추면 업습니다. 업은 말은 함께 가고, 함께 나고, 함께 잡힙니다.
    takes: {runner: horse, riders: number}
    says: {en: "{riders} horses now ride together.", ko: "업었습니다. 말 {riders}개가 함께 갑니다."}
    do: runner.riders = riders
  capture:
    name: {en: Capturing, ko: 잡기}
    text:
      en: A horse that stops on an enemy sends it back to wait, with all its riders. Throw again at once.
      ko: 상대 말이 있는 자리에 멈추면 그 말을 잡습니다. 잡힌 말은 처음부터 다시 달려야 하고, 잡은 사람은 곧바로 한 번 더 던집니다.
    takes: {player: player, victim: player, riders: number}
    says:
      en: "{player} captures {if riders == 1}a horse{else}{riders} horses{end}."
      ko: "{player}이/가 말 {riders}개를 잡습니다."
    tone: loud
    do: |
      victim.waiting += riders
      throw_sticks(player)

windows:
  spend:
    ask: {en: "Spend a throw: {in_hand}", ko: "말을 쓰세요: {in_hand}"}
    may_pass: no
    actions:
      enter:
        name: {en: New horse, ko: 새 말 놓기}
        text:
          en: "Bring in a waiting horse by the steps of one throw: Do puts it on the first point."
          ko: 기다리는 말을 판에 올립니다. 나온 끗수와 이름이 같은 자리에 놓습니다.
        choose:
          throw: usable where captain(player).waiting > 0
          to: "[step(s20, way_in, throw.steps)]"
        says: {en: "{player} brings a horse in to {to}.", ko: "{player}이/가 새 말을 {to}에 놓습니다."}
        do: |
          throw.unspent -= 1
          let runner = spare(horse)
          runner.owner = captain(player)
          runner.owner.waiting -= 1
          runner.riders = 1
          land(player, runner, to)
      run:
        name: {en: Run, ko: 가기}
        text: {en: Move a horse on by the steps of one throw. It may pass other horses., ko: 끗수만큼 말을 앞으로 옮깁니다. 다른 말을 지나갈 수 있습니다.}
        choose:
          runner: team_horses(player)
          throw: usable
          to: cells where it in landings(runner.cell, throw)
        says: {en: "{player} moves {runner} to {to}.", ko: "{player}이/가 {runner}을/를 {to}으로/로 옮깁니다."}
        do: |
          throw.unspent -= 1
          land(player, runner, to)
      finish:
        name: {en: Go home, ko: 나기}
        text:
          en: Take a horse home with a throw that carries it beyond the corner where it came in. Steps to spare are lost.
          ko: 참먹이를 지나칠 만큼의 끗수를 쓰면 말이 납니다. 남는 걸음은 버립니다.
        choose:
          runner: team_horses(player)
          throw: usable where none in landings(runner.cell, it)
        says: {en: "{player} takes {runner} home.", ko: "{player}의 {runner}이/가 납니다."}
        do: |
          throw.unspent -= 1
          runner.owner.home += runner.riders
          move(runner, box)
          check_endings()

endings:
  all_home:
    name: {en: All horses are home, ko: 말이 모두 남}
    text: {en: A side wins as soon as its last horse is home., ko: 마지막 말이 나는 순간 그 편이 이깁니다.}
    when: any(player.home == settings.horses for player in players)
    winners: players where captain(it).home == settings.horses

rulings:
  first_turn:
    en: "Our ruling: the first seat starts. At a table, the higher throw often does."
    ko: "자체 판정: 첫 자리부터 시작합니다. 실제로는 윷을 던져 높은 쪽이 먼저 하기도 합니다."
  free_choice:
    en: "From published rules: a short cut may be declined. Many families make it compulsory."
    ko: "공개된 규칙을 따름: 지름길로 가지 않아도 됩니다. 반드시 지름길로 가게 하는 집도 많습니다."
  the_last_point:
    en: "From published rules: a horse that stops on the last corner is not yet home, and can be captured there."
    ko: "공개된 규칙을 따름: 참먹이에 멈춘 말은 아직 난 것이 아니어서 잡힐 수 있습니다."
  always_ride:
    en: "Our ruling: friends on one point always ride together, and never part."
    ko: "자체 판정: 한자리에서 만난 같은 편 말은 반드시 업으며, 다시 나눌 수 없습니다."
  both_extra_throws:
    en: "Our ruling: a capture earns a throw even if it was made with a Yut or Mo."
    ko: "자체 판정: 윷이나 모로 잡아도 한 번 더 던집니다."
  fair_sticks:
    en: "Our ruling: a stick falls either way equally often. None is marked for a step backwards, and none falls off the mat."
    ko: "자체 판정: 윷가락은 배와 등이 같은 확률로 나옵니다. 백도와 낙은 없습니다."

display:
  piece: "{this.riders}"
  hide: [mat, unspent]
  players:
    team: {name: {en: Team, ko: 편}, show: "{position(captain(player), players)}", when: count(players) > 2}
    waiting: {name: {en: Waiting, ko: 대기}, show: "{player.waiting}", when: player == captain(player)}
    home: {name: {en: Home, ko: 난 말}, show: "{player.home}", when: player == captain(player)}
  status:
    throws: {name: {en: To spend, ko: 쓸 끗수}, show: "{in_hand}", when: count(usable) > 0}

names:
  horses: {en: Horses, ko: 말}
  throws: {en: Throws, ko: 끗수}
  stick: {en: Stick, ko: 윷가락}
  flat: {en: flat, ko: 배}
  round: {en: round, ko: 등}
  flats: {en: Flat sides up, ko: 배가 보이는 가락}
  steps: {en: Steps, ko: 걸음}
  again: {en: Throw again, ko: 한 번 더}
  riders: {en: Riders, ko: 업은 수}
  waiting: {en: Waiting, ko: 대기}
  home: {en: Home, ko: 난 말}

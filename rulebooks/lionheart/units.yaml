kinds:
  unit:
    name: {en: a unit, ko: 부대}
    on_board: yes
    copies: 18
    has:
      figures: 4
      dice_each: 1
      hits_on: list of face
      toughness: 1
      speed: 1
      range: 1   # how many squares ahead it attacks
      spread: 0  # and how many to each side of that line
      steadfast: no
      facing: direction
      attacks: 0

zones:
  fallen: {name: {en: Fallen, ko: 전멸한 부대}, holds: unit, seen_by: everyone, says: ""}

units:
  infantry:
    name: {en: Infantry, ko: 보병}
    text: {en: Foot soldiers who fight the enemy in front of them., ko: 바로 앞의 적과 싸우는 병사입니다.}
    symbol: {en: I, ko: 보}
    figures: 4
    hits_on: [axe]
  archer:
    name: {en: Archers, ko: 궁병}
    text:
      en: They shoot over anything, up to {this.range} squares ahead and {this.spread} to either side.
      ko: 앞으로 {this.range}칸, 좌우로 {this.spread}칸 안의 적을 무엇이든 넘겨 쏩니다.
    symbol: {en: A, ko: 궁}
    figures: 4
    hits_on: [arrow]
    range: 3
    spread: 1
  knight:
    name: {en: Knights, ko: 기사}
    text:
      en: They ride straight ahead until something is in the way. It takes {this.toughness} hits to kill one.
      ko: 가로막힐 때까지 앞으로 달릴 수 있습니다. 한 명을 잡으려면 성공이 {this.toughness}개 필요합니다.
    symbol: {en: N, ko: 기}
    figures: 2
    dice_each: 2
    hits_on: [axe]
    toughness: 2
    speed: 99
  king:
    name: {en: King, ko: 왕}
    text: {en: He rides and fights as a knight and never panics. Lose him and you lose., ko: 기사처럼 달리고 싸우며 패닉에 빠지지 않습니다. 왕을 잃으면 집니다.}
    symbol: {en: K, ko: 왕}
    figures: 1
    dice_each: 2
    hits_on: [axe]
    toughness: 2
    speed: 99
    steadfast: yes

names:
  axe: {en: axe, ko: 도끼}
  arrow: {en: arrow, ko: 활}
  panic: {en: panic, ko: 패닉}
  battle: {en: Battle die, ko: 전투 주사위}
  units: {en: Units, ko: 부대}
  figures: {en: Figures, ko: 인원}
  dice_each: {en: Dice a figure, ko: 한 명당 주사위}
  hits_on: {en: Hits on, ko: 성공 그림}
  toughness: {en: Toughness, ko: 내구력}
  speed: {en: Speed, ko: 이동 거리}
  range: {en: Range, ko: 사정거리}
  spread: {en: Spread, ko: 좌우 범위}
  steadfast: {en: Never panics, ko: 패닉 면역}
  facing: {en: Facing, ko: 방향}
  formation: {en: "Formation, by rank from your own edge", ko: "진영 (자기 쪽 끝에서 센 줄)"}
  actions_per_turn: {en: Actions each turn, ko: 차례당 액션}
  may_pass: {en: An action may be passed, ko: 액션 넘기기 허용}
  turn_limit: {en: Turns until a draw, ko: 무승부까지의 차례 수}
  opening_dice: {en: Dice rolled to start, ko: 선을 정하는 주사위 수}

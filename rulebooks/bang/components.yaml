words:
  suit: [hearts, diamonds, clubs, spades]
  border: [brown, blue]

names:
  hearts: ♥
  diamonds: ♦
  clubs: ♣
  spades: ♠
  brown: {en: brown, ko: 갈색}
  blue: {en: blue, ko: 파란색}
  border: {en: Border, ko: 테두리}
  life: {en: Life, ko: 생명력}
  range: {en: Reach, ko: 사정거리}
  roles: {en: Roles, ko: 역할}
  cards: {en: Cards, ko: 게임 카드}
  characters: {en: Characters, ko: 인물}
  sheriff_bonus: {en: Extra life for the Sheriff, ko: 보안관의 추가 생명력}
  cards_per_turn: {en: Cards drawn each turn, ko: 차례마다 가져오는 카드}
  bangs_per_turn: {en: BANG! cards each turn, ko: 차례마다 쓸 수 있는 뱅!}
  unarmed_reach: {en: Reach without a weapon, ko: 무기가 없을 때의 사정거리}
  bounty: {en: Cards for eliminating an Outlaw, ko: 무법자 현상금}

kinds:
  player:
    has: {life: 0, max_life: 0, alive: yes, shots: 0, has_played: no}
  role:
    name: {en: a role, ko: 역할}
    copies: 8
  character:
    name: {en: a character, ko: 인물}
    has: {life: 4}
    starts_in: character_pile
    used_from: character
  card:
    name: {en: a card, ko: 카드}
    several: {en: "{count} cards", ko: "카드 {count}장"}
    has: {border: brown, range: 0, rank: number, suit: suit}
    starts_in: deck
    used_from: hand
    spelling:
      rank: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13, A: 14}
      suit: {H: hearts, D: diamonds, C: clubs, S: spades}

zones:
  role:
    name: {en: Role, ko: 역할}
    holds: role
    per: player
    single: yes
    seen_by: owner
    says: {en: "{owner} is dealt {things}.", ko: "{owner}이/가 받은 카드: {things}"}
    tone: filler
  character:
    name: {en: Character, ko: 인물}
    holds: character
    per: player
    single: yes
    seen_by: everyone
    active: yes
    says: {en: "{owner} is {things}.", ko: "{owner}의 인물은 {things}입니다."}
    tone: filler
  hand:
    name: {en: Hand, ko: 손패}
    holds: card
    per: player
    seen_by: owner
    says: {en: "{owner} takes {things} from {source}.", ko: "{owner}이/가 {source}에서 {things}을/를 가져옵니다."}
  table:
    name: {en: Cards in play, ko: 장착 카드}
    holds: card
    per: player
    seen_by: everyone
    active: yes
    says: {en: "{owner} now has {things} in play.", ko: "{owner} 앞에 {things}이/가 놓입니다."}
  aside:
    name: {en: Cards set aside, ko: 따로 둔 카드}
    holds: card
    per: player
    seen_by: owner
    says: {en: "{owner} sets {things} aside.", ko: "{owner}이/가 {things}을/를 따로 둡니다."}
  deck: {name: {en: Deck, ko: 더미}, holds: card, pile: yes, seen_by: nobody, tone: filler}
  discard_pile:
    name: {en: Discard pile, ko: 버린 카드}
    holds: card
    pile: yes
    seen_by: everyone
    says: {en: "Discarded from {source}: {things}.", ko: "{source}에서 {things}이/가 버려집니다."}
  middle:
    name: {en: Face-up cards, ko: 펼친 카드}
    holds: card
    seen_by: everyone
    says: {en: "Turned up: {things}.", ko: "{things}을/를 펼칩니다."}
  role_pile: {name: {en: Undealt roles, ko: 남은 역할}, holds: role, pile: yes, seen_by: nobody}
  character_pile: {name: {en: Unused characters, ko: 남은 인물}, holds: character, seen_by: nobody}

roles:
  sheriff:
    name: {en: Sheriff, ko: 보안관}
    text: {en: Eliminate every Outlaw and Renegade., ko: 무법자와 배신자를 모두 제거하세요.}
  deputy:
    name: {en: Deputy, ko: 부관}
    text: {en: Keep the Sheriff alive until the Outlaws and the Renegade are out., ko: 무법자와 배신자가 모두 탈락할 때까지 보안관을 지키세요.}
  outlaw:
    name: {en: Outlaw, ko: 무법자}
    text: {en: Eliminate the Sheriff., ko: 보안관을 제거하세요.}
  renegade:
    name: {en: Renegade, ko: 배신자}
    text: {en: Be the last one alive; the Sheriff must fall last., ko: 마지막까지 홀로 살아남으세요. 보안관은 맨 나중에 쓰러뜨려야 합니다.}

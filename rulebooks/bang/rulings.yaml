rulings:
  reshuffle:
    en: "From the Korean manual: the deck is made anew only when a card is needed, from the whole discard pile."
    ko: "한국어 설명서를 따름: 가져올 카드가 없을 때에만 버린 카드 전부를 섞어 새 더미를 만듭니다."
  no_cards_left:
    en: "Our ruling: with the deck and the discard pile both empty, draw what there is. A check with no card matches nothing."
    ko: "자체 판정: 더미와 버린 카드가 모두 없으면 있는 만큼만 가져옵니다. 펼칠 카드가 없으면 어떤 무늬도 나오지 않은 것으로 칩니다."
  jailing_yourself:
    en: "From the Korean manual: you cannot jail yourself."
    ko: "한국어 설명서를 따름: 자기 자신은 감옥에 가둘 수 없습니다."
  barrel_first:
    en: "Our ruling: a Barrel is checked unasked, once a shot, before any card is played."
    ko: "자체 판정: 술통은 묻지 않고, 총격마다 한 번, 카드를 내기 전에 판정합니다."
  declining:
    en: A player may keep a Missed!, a BANG! or a Beer and take the consequences.
    ko: 빗나감!, 뱅!, 맥주가 있어도 내지 않고 결과를 받아들일 수 있습니다.
  beer_for_two:
    en: "From the Korean manual: Beer cannot be played at all with two players left. A dying player still counts."
    ko: "한국어 설명서를 따름: 두 명만 남으면 맥주를 아예 낼 수 없습니다. 죽을 위기인 사람도 인원에 넣습니다."
  robbing_yourself:
    en: "Our ruling: Panic! and Cat Balou may be aimed at your own cards in play."
    ko: "자체 판정: 강탈과 캣 벌러우는 자기 앞에 놓인 카드에도 쓸 수 있습니다."
  immediate_elimination:
    en: "From the Korean manual: each death is settled, and may end the game, before a Gatling or Indians! goes on."
    ko: "한국어 설명서를 따름: 기관총이나 인디언 도중의 탈락은 다음 사람으로 넘어가기 전에 처리하며, 그때 게임이 끝날 수도 있습니다."
  no_killer:
    en: Nobody is the killer of a player who dies by Dynamite or in their own Duel.
    ko: 다이너마이트나 자기가 건 결투로 탈락하면 제거한 사람이 없는 것으로 칩니다.
  two_misses:
    en: "Our ruling: against Slab the Killer the Missed! are asked for one at a time, with no refund. Suzy Lafayette draws between them."
    ko: "자체 판정: 슬랩 더 킬러에게는 빗나감!을 한 장씩 내며, 낸 카드는 돌려받지 못합니다. 수지 라파예트는 그 사이에도 카드를 가져옵니다."
  sid_for_two:
    en: "Our ruling: Sid Ketchum heals only in his play phase or when dying, but also with two players left."
    ko: "자체 판정: 시드 케첨은 카드 사용 단계나 죽을 위기일 때만 회복하며, 두 명만 남아도 회복할 수 있습니다."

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
  in_jail:
    en: >-
      A turn lost in Jail is lost whole, discarding included. The Jail is discarded after the check card. A jailed
      player defends as usual.
    ko: 감옥에서 차례를 쉬면 카드 버리기도 하지 않습니다. 감옥은 펼친 카드 다음에 버립니다. 갇혀 있어도 평소처럼 방어합니다.
  passing_dynamite:
    en: Dynamite is first checked in your next turn. It passes to the next living player, who checks in theirs.
    ko: 다이너마이트는 놓은 사람의 다음 차례에 처음 판정합니다. 터지지 않으면 살아 있는 다음 사람이 받아 자기 차례에 판정합니다.
  swapping_the_volcanic:
    en: A BANG! fired with a Volcanic still counts towards your limit if you then change weapons.
    ko: 볼캐닉으로 쏜 뱅!도, 그 차례에 무기를 바꾸면 뱅! 제한에 셉니다.
  barrel_first:
    en: "Our ruling: a Barrel is checked unasked, once a shot, before any card is played."
    ko: "자체 판정: 술통은 묻지 않고, 총격마다 한 번, 카드를 내기 전에 판정합니다."
  not_shots:
    en: Missed! and Barrel work against every shot, a Gatling's too, but not against Indians!, a Duel or Dynamite.
    ko: 빗나감!과 술통은 기관총을 비롯한 모든 총격에 통하지만 인디언, 결투, 다이너마이트에는 통하지 않습니다.
  declining:
    en: A player may keep a Missed!, a BANG! or a Beer and take the consequences.
    ko: 빗나감!, 뱅!, 맥주가 있어도 내지 않고 결과를 받아들일 수 있습니다.
  beer_for_two:
    en: "From the Korean manual: Beer cannot be played at all with two players left. A dying player still counts."
    ko: "한국어 설명서를 따름: 두 명만 남으면 맥주를 아예 낼 수 없습니다. 죽을 위기인 사람도 인원에 넣습니다."
  saloon_for_two:
    en: A Saloon works with two players left, but only in your own turn, and never for a dying player.
    ko: 주점은 두 명만 남아도 쓸 수 있습니다. 다만 자기 차례에만 쓰며, 죽을 위기에는 쓸 수 없습니다.
  robbing_yourself:
    en: "Our ruling: Panic! and Cat Balou may be aimed at your own cards in play."
    ko: "자체 판정: 강탈과 캣 벌러우는 자기 앞에 놓인 카드에도 쓸 수 있습니다."
  immediate_elimination:
    en: "From the Korean manual: each death is settled, and may end the game, before a Gatling or Indians! goes on."
    ko: "한국어 설명서를 따름: 기관총이나 인디언 도중의 탈락은 다음 사람으로 넘어가기 전에 처리하며, 그때 게임이 끝날 수도 있습니다."
  no_killer:
    en: >-
      Whoever plays a card causes its damage, in a Duel too. So nobody is the killer of a player who dies in their own
      Duel, or by Dynamite.
    ko: 피해는 결투에서도 그 카드를 쓴 사람이 입힌 것으로 칩니다. 자기가 건 결투나 다이너마이트로 탈락하면 제거한 사람이 없습니다.
  after_the_wound:
    en: >-
      Bart Cassidy and El Gringo act only once they have survived, so never to find a Beer. Bart draws for Dynamite too.
      El Gringo takes nothing for Dynamite or for his own Duel.
    ko: >-
      바트 캐시디와 엘 그링고의 능력은 살아남은 뒤에 쓰므로, 그렇게 얻은 맥주로 살아날 수는 없습니다. 바트는
      다이너마이트에도 카드를 가져오지만, 엘 그링고는 다이너마이트나 자기가 건 결투로는 가져오지 못합니다.
  black_jacks_extra_card:
    en: Black Jack's extra card is not shown, and earns no further one.
    ko: 블랙 잭이 더 가져온 카드는 보여 주지 않으며, 그 카드로 또 가져오지는 않습니다.
  janets_swaps:
    en: Calamity Janet may also swap in a Duel and against Indians!. A Missed! that she fires counts as her BANG! for the turn.
    ko: 캘러미티 자넷은 결투와 인디언에서도 카드를 바꿔 쓸 수 있습니다. 빗나감!으로 쏘면 그 차례의 뱅!으로 셉니다.
  second_check:
    en: Jourdonnais makes no second check once the shot is cancelled.
    ko: 주르도네는 총격을 이미 피했으면 카드를 더 펼치지 않습니다.
  too_few_for_kit:
    en: If no more cards are to be had than his share, Kit Carlson keeps them all.
    ko: 볼 수 있는 카드가 가져올 장수 이하이면 키트 칼슨은 모두 가져옵니다.
  slabs_shots:
    en: Against Slab the Killer's BANG!, each heart on a check is one of the Missed!. His other shots are ordinary.
    ko: 슬랩 더 킬러의 뱅!에는 펼쳐서 나온 하트 하나를 빗나감! 한 장으로 칩니다. 기관총 등 다른 총격은 평소와 같습니다.
  two_misses:
    en: "Our ruling: against Slab the Killer the Missed! are asked for one at a time, with no refund. Suzy Lafayette draws between them."
    ko: "자체 판정: 슬랩 더 킬러에게는 빗나감!을 한 장씩 내며, 낸 카드는 돌려받지 못합니다. 수지 라파예트는 그 사이에도 카드를 가져옵니다."
  suzy_waits:
    en: >-
      Suzy Lafayette draws in or out of turn, but her last card resolves first, a Duel must end first, and she does not
      draw while dying. If her last card wounds El Gringo, she draws, he takes that card, and she draws again.
    ko: >-
      수지 라파예트는 누구의 차례에든 가져오지만, 마지막 카드의 처리나 결투가 끝난 뒤에 가져오고 죽을 위기에는 가져오지
      않습니다. 마지막 카드로 엘 그링고를 맞히면 한 장을 가져와 빼앗긴 뒤 다시 가져옵니다.
  sid_for_two:
    en: "Our ruling: Sid Ketchum heals only when wounded in his play phase or when dying, but also with two players left."
    ko: "자체 판정: 시드 케첨은 생명력이 줄어 있는 카드 사용 단계나 죽을 위기일 때만 회복하며, 두 명만 남아도 회복할 수 있습니다."
  sam_comes_first:
    en: Vulture Sam takes the cards before any bounty or penalty. As a Sheriff who eliminates a Deputy, he loses those too.
    ko: 벌쳐 샘은 현상금이나 벌칙보다 먼저 카드를 가져옵니다. 보안관으로서 부관을 제거했다면 그 카드까지 버립니다.

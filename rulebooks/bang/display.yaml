display:
  out: not player.alive
  hide: [character_pile]
  players:
    life:
      name: {en: Life, ko: 생명력}
      show: "{player.life}/{player.max_life}"
    distance:
      name: {en: Dist, ko: 거리}
      when: me and me.alive and player.alive and player != me
      show: "{distance(me, player)}"
  status:
    turn:
      name: {en: Turn, ko: 차례}
      when: active
      show: "{active}"
    reach:
      name: {en: Your reach, ko: 내 사정거리}
      when: me and me.alive
      show: "{reach(me)}"

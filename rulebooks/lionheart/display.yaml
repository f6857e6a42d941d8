display:
  piece: "{this.figures}"
  status:
    turn:
      name: {en: Turn, ko: 차례}
      show: "{turns}"

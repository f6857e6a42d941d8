display:
  piece: "{this.figures}"
  reach: cells_ahead(this.cell, this.facing, this.range, this.spread)
  unlimited: 99
  status:
    turn:
      name: {en: Turn, ko: 진행한 차례}
      show: "{turns}"

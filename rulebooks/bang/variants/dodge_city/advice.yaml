add:
  advice.worth.punch: 1

add:
  advice.worth.curse: 1

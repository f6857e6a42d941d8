# Advice for bots
advice:
  worth: {otherwise: 1}

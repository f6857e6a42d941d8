"""The colour words that a rulebook may use, each with its ink on paper."""

INKS = {
    **{"red": "#c0272d", "orange": "#d9730d", "yellow": "#d4a500", "green": "#2e7d32", "blue": "#1f5fae"},
    **{"purple": "#6a3d9a", "brown": "#8a5a2b", "grey": "#77777c", "black": "#1b1b1b", "white": "#b4b4b4"},
}

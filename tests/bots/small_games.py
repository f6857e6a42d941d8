"""Rulebooks that are written on the spot, and games between bots."""

import ruleplay
from ruleplay.bots import make_bot


def written(folder, text, players=2):
    (folder / "game.yaml").write_text(f"format: 1\nname: A game\nplayers: {players}\n{text}", encoding="utf-8")
    return ruleplay.load(folder / "game.yaml")


def choices(book, games, bot="advised", most_moves=2_000):
    """Each position at which there was a choice, with the words of the option that was taken. Every game must end."""
    for seed in range(games):
        game, chooser = book.start(seed=seed), make_bot(bot, seed)
        for _ in range(most_moves):
            if game.decision:
                option = chooser.choose(game)
                if len(game.decision.options) > 1:
                    yield game, str(option).split()
                game.choose(option)
        assert game.outcome


def after(book, *moves, seed=1):
    game = book.start(seed=seed)
    for move in moves:
        game.choose(move)
    return game

"""All that the documented API shows of seeded random games."""

import random

import ruleplay


def _told(error):
    return [(each.code, each.place.line, each.place.column, each.message) for each in error.findings]


def transcript(book, seed, longest=400, with_views=True):
    lines, chance = [], random.Random(seed)
    try:
        game = book.start(book.player_counts[seed % len(book.player_counts)], seed)
        while game.decision and len(lines) < longest:
            options = game.decision.options
            try:
                ratings = game.ratings()
            except ruleplay.RuleFault as fault:
                ratings = _told(fault)
            lines.append((game.decision.seat, list(map(str, options)), ratings))
            game.choose(chance.choice(options))
        lines.append(game.outcome and (game.outcome.ending, game.outcome.winners, game.outcome.scores))
        lines += [game.view(seat) for seat in ("all", "p1") if with_views]
    except ruleplay.RuleFault as fault:
        lines.append(_told(fault))
    return lines

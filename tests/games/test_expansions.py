"""Both expansions together. `ruleplay test bang/dodge_city --with high_noon --games N` searches longer."""

import pytest
import ruleplay
from ruleplay.playtest.examples.example_runner import Examples
from ruleplay.runtime import SeededChance

BOTH = """
extends: [bang/dodge_city, bang/high_noon]
examples:
  vera_custer_copies_nothing_under_a_hangover:
    given: {current_event: hangover, p1: {character: vera_custer}, p3: {character: pixie_pete}}
    start: turn(p1)
    expect: count(p1.hand) == 2 and not p1.copying
  a_hangover_switches_off_what_vera_custer_has_copied:
    given: {p1: {character: vera_custer}, p3: {character: paul_regret}}
    start: |
      turn(p1)
      move(hangover, current_event)
    play: [p1 p3, p1 pass]
    expect: p1.copying == p3 and distance(p2, p1) == 1
  her_copy_still_wears_off_under_a_hangover:
    given: {p1: {character: vera_custer}, p3: {character: paul_regret}, deck: [missed, missed, missed, missed]}
    start: |
      turn(p1)
      move(hangover, current_event)
      pass_to(p1)
      move(hangover, box)
    play: [p1 p3, p1 pass]
    expect: distance(p2, p1) == 1
  belle_star_silences_nothing_under_a_hangover:
    given: {current_event: hangover, p1: {character: belle_star}, p2: {table: [mustang]}}
    expect: distance(p1, p2) == 2
  vera_custer_can_be_belle_star:
    given: {p1: {character: vera_custer}, p3: {character: belle_star}, p2: {table: [mustang]}}
    start: turn(p1)
    play: [p1 p3]
    asked: p1
    expect: distance(p1, p2) == 1
  under_a_blessing_nothing_is_a_diamond_to_apache_kid:
    given: {current_event: blessing, p1: {hand: [bang_2D]}, p2: {character: apache_kid}}
    play: [p1 bang p2]
    expect: p2.life == 3
  a_leaving_ghost_feeds_greg_digger_and_herb_hunter:
    given:
      current_event: ghost_town
      p1: {character: herb_hunter}
      p2: {character: greg_digger, life: 1}
      p3: {alive: no, life: 0}
      deck: [scope, barrel, mustang]
    start: pass_to(p3)
    play: [p3 scope, p3 barrel, p3 mustang, p3 pass]
    expect: p2.life == 3 and count(p1.hand) == 2
  thirst_applies_after_a_character:
    given: {current_event: thirst, p1: {character: pixie_pete}}
    start: turn(p1)
    expect: count(p1.hand) == 2
  with_three_events_change_at_the_seat_of_a_dead_deputy:
    players: 3
    given: {p1: {alive: no, life: 0}, next_event: curse}
    start: pass_to(p1)
    expect: current_event == curse
"""


def test_the_hardest_combinations(tmp_path):
    (tmp_path / "both.yaml").write_text(BOTH, encoding="utf-8")
    book = ruleplay.load(tmp_path / "both.yaml")
    results = list(Examples(book).run_all())
    assert sum(result.id not in book.document.inherited_examples for result in results) == 9
    assert [str(result.failure) for result in results if result.failure] == []


@pytest.mark.parametrize("players", range(3, 9))
def test_random_games_keep_the_invariants_and_end(players):
    book = ruleplay.load("bang/dodge_city", ["high_noon"]).instrumented()
    for seed in range(60):
        game, chance = book.start(players, seed), SeededChance(f"moves {seed}")
        for _ in range(5000):
            if game.decision:
                game.check_invariants()
                game.choose(chance.pick(game.decision.options))
        assert game.outcome

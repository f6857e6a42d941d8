# By the name of a file in docs/format.md or docs/cookbook.md: examples that it does what its text says.
tonic:
  - {given: {p1: {life: 1, hand: [tonic]}}, play: [p1 tonic], expect: p1.life == 3 and top(discard_pile) == tonic}
remedies:
  - given: {p1: {life: 1, max_life: 9, hand: [bandage, surgery, buffalo_gun]}}
    play: [p1 bandage, p1 surgery, p1 buffalo_gun]
    expect: p1.life == 5 and reach(p1) == 6
extortion:
  - {given: {p1: {hand: [extortion]}, p2: {life: 3}}, refused: {p1 extortion p2: unavailable}}
fence:
  - given: {p1: {character: [fence]}, p2: {table: [barrel_QS, mustang]}}
    play: [p1 fence barrel_QS p3]
    expect: p1.life == 3 and barrel in p3.hand
    refused: {p1 fence mustang p3: once_a_turn}
canteen:
  - {given: {p1: {life: 2, hand: [canteen]}}, play: [p1 canteen, p1 canteen], expect: p1.life == 3 and not p1.table}
  - {given: {p2: {life: 1, table: [canteen]}}, start: "damage(p2, 1, p1)", play: [p2 canteen], expect: p2.life == 1}
long_shot:
  - given: {p1: {hand: [bang_AS, beer]}}
    play: [p1 bang as long_shot p3]
    expect: p3.life == 3 and not p1.hand and p1.shots == 1
echo:
  - {given: {p1: {hand: [echo, stagecoach]}}, play: [p1 echo stagecoach], expect: count(p1.hand) == 4}
hooks:
  - {given: {p2: {table: [steel_plate]}}, start: "damage(p2, 3, p1)", expect: p2.life == 4 and not p2.table}
  - {given: {p1: {character: [gambler]}, deck: [beer]}, start: "draw_phase(p1, 2)", expect: count(p1.hand) == 3}
  - {given: {p5: {character: [undertaker]}}, start: "eliminate(p2, none)", expect: count(p5.hand) == 1}
second_wind:
  - {start: "draw_phase(p1, 2)", expect: count(p1.hand) == 3}
events:
  - {given: {p1: {hand: [beer]}, p2: {character: [barkeeper]}}, play: [p1 beer], expect: count(p2.hand) == 1}
  - {given: {p2: {life: 2, table: [lucky_coin]}}, start: discard(lucky_coin), expect: p2.life == 3}
  - {given: {p1: {hand: [bang]}, p2: {table: [mirror]}}, play: [p1 bang p2], expect: p2.life == 4 and p3.life == 3}
saddlebags:
  - {given: {p1: {table: [saddlebags]}}, expect: hand_limit(p1) == 8 and hand_limit(p2) == 4}
drunkard:
  - given: {p2: {character: [drunkard], hand: [beer]}}
    start: shoot(p1, p2, 1)
    play: [p2 beer as missed]
    expect: p2.life == 4
truce:
  - {given: {p1: {hand: [bang_AS, bang_QH]}, p2: {table: [white_flag]}}, options: [bang_AS p5, bang_QH p2, bang_QH p5, pass]}
  - {given: {p1: {hand: [duel], table: [white_flag]}}, options: [pass]}
fog:
  - {given: {p1: {table: [fog]}, p2: {character: [paul_regret]}}, expect: "distance(p1, p2) == 1"}
lookout:
  - given: {p1: {hand: [lookout]}, p2: {hand: [bang]}}
    play: [p1 lookout p2]
    expect: count(p1.hand) == 1
    does_not_know: {p1: p2.hand}
scavenge:
  - {given: {p1: {hand: [scavenge]}, discard_pile: [beer, scope]}, play: [p1 scavenge, p1 scope], expect: scope in p1.hand}
toll:
  - {given: {p1: {hand: [toll_bridge]}, p3: {hand: [beer]}}, play: [p1 toll_bridge p3, p3 pay beer], expect: beer in p1.hand}
  - {given: {p1: {hand: [toll_bridge]}, p3: {hand: [missed]}}, play: [p1 toll_bridge p3, p3 missed], expect: p3.life == 4}
  - {given: {p1: {hand: [toll_bridge]}}, play: [p1 toll_bridge p3, p3 pass], expect: p3.life == 3}
bazaar:
  - players: 2
    given: {caravan: [sack_2S, sack_3C, sack_1C]}
    play: [p1 sack_3C]
    expect: wealth(p1) == 7 and count(market) == 3
marsh:
  - {play: [p1 b1, p2 c4], asked: p1, options: [a1, a2, b2, c1]}
castle:
  - {play: [p1 yard, p2 keep], ending: home, winners: [p2]}
cavalry:
  - {given: {turns: 29}, start: pass_to(p1), play: [p1 pass], ending: cavalry_arrives, winners: [p1, p5]}
bazaar_screen:
  - {seed: 1}
bazaar_bots:
  - {seed: 1}
numbers:
  - {given: {p1: {life: 1, hand: [beer]}}, play: [p1 beer], expect: p1.life == 3 and count(cards) == 79}
restrictions:
  - {given: {p2: {hand: [jail, bang]}}, start: play_phase(p2), play: [p2 jail p1], refused: {p2 bang p1: opening_truce}}
three_players:
  - {players: 3, seed: 1}
dive:
  - given: {p1: {hand: [beer]}, p2: {hand: [dive]}}
    start: shoot(p1, p2, 1)
    play: [p2 dive]
    expect: p2.life == 4 and beer in p2.hand
hideaway:
  - {given: {p1: {hand: [bang_AS]}, p2: {table: [hideaway]}}, options: [bang_AS p5, pass]}
  - {given: {p2: {table: [hideaway]}}, start: begin_turn(p2), expect: not p2.table}
moonshine:
  - {given: {p1: {life: 2, hand: [moonshine]}}, dice: [1], play: [p1 moonshine], expect: p1.life == 1}
gold:
  - given: {p1: {gold: 1, hand: [bang]}}
    play: [p1 bang p2, p2 pass, p1 buy]
    expect: p1.gold == 0 and count(p1.hand) == 1
pikemen:
  - given:
      e4: {is: pikemen, owner: p1, facing: north}
      e5: {is: knight, owner: p2, facing: south}
    expect: dice_for(occupant(e4), occupant(e5)) == 4 and dice_for(occupant(e5), occupant(e4)) == 4
candles:
  - given: {p1: {hand: [candle_2, candle_1]}, p2: {hand: [candle_3]}}
    start: offer(turn, p2)
    play: [p2 hint p1 2]
    knows: {p1: "p1.hand[2]"}
    does_not_know: {p1: "p1.hand[1]"}
  - {play: [p1 light 3], ending: dark}
rerolls:
  - {dice: [1, 6, 5, 4], play: [p1 die_1, p1 none], ending: done, expect: sum(cube.pips for cube in tray) == 15}

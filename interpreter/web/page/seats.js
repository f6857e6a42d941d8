// Draws a player's place at the table.

import { keyOf, tap } from "./choosing.js";
import { button, h } from "./dom.js";
import { showPlayers } from "./player_sheet.js";
import { nameOf, say, store, topicOf } from "./store.js";
import { badge, chip, counted, facts, keyHint, label, seatColour, tappable } from "./things.js";

const MOST_CHIPS = 8; // A fuller zone is only counted here, and listed on the player's sheet.

/** The zones that a player holds as cards, out of the others' sight. */
export function handsOf(player) {
  return player.zones.filter((zone) => zone.layout === "hidden" && zone.things.some((run) => run.topic));
}

export function seat(player) {
  const [firstAbility] = player.abilities;
  const reading = { handle: player.handle, name: player.name, note: firstAbility && described(firstAbility) };
  const { is, ...props } = tappable(reading, spoken(player));
  const isAsked = player.is_asked && store.room.phase === "playing";
  const held = player.zones.filter((zone) => !(player.is_you && handsOf(player).includes(zone)));
  const firstHidden = player.zones.find((zone) => zone.layout === "hidden");
  const isStack = (zone) => zone.layout === "hidden" || zone.things.length > MOST_CHIPS;
  const stacks = held.filter((zone) => isStack(zone) && (zone.count || (zone === firstHidden && !player.is_out)));
  const openZones = player.zones.filter((zone) => zone.layout === "open").length;
  const listed = held.filter((zone) => known(zone).length > 0 && known(zone).length <= MOST_CHIPS);
  const chips = (zone) => known(zone).map(player.is_you ? chip : label);
  const isNamed = (zone) => zone.layout === "hidden" || (zone.layout === "open" && openZones > 1);
  const plain = listed.filter((zone) => !isNamed(zone));
  return h(
    "div.seat",
    {
      key: player.seat,
      is: { you: player.is_you, asked: isAsked, out: player.is_out },
      vars: { seat: seatColour(player.seat) },
    },
    button(
      ".who",
      { ...props, is, onclick: () => tap(reading) || showPlayers(player.seat) },
      badge(player.seat),
      h("span.name", player.name),
      isAsked && !player.is_you && h("span.thinking", "•••"),
      keyHint(keyOf(player.handle)),
    ),
    h(
      "div.facts",
      { "aria-hidden": true },
      tags(player).map((each) => h("span.tag", each)),
      facts(player.facts),
      facts(stacks.map((zone) => ({ name: zone.name, value: String(zone.count) }))),
      player.aims.length > 0 && h("span.aims", h("small", say("aims")), player.aims.map(aim)),
    ),
    plain.length > 0 && h("div.chips", { "aria-hidden": !player.is_you }, plain.map(chips)),
    listed
      .filter(isNamed)
      .map((zone) =>
        h(
          "div.chips",
          { "aria-hidden": !player.is_you, is: { glimpsed: isGlimpsed(zone) } },
          h("small", `${zone.name}:`),
          chips(zone),
        ),
      ),
    firstAbility && h("p.ability", { "aria-hidden": true }, topicOf(firstAbility.topic)?.text),
  );
}

function known(zone) {
  return zone.things.filter((run) => run.name !== "?");
}

/** A hand that is known only in part, or only now that the game is over. A small screen leaves it to the sheet. */
function isGlimpsed(zone) {
  const seen = known(zone).reduce((sum, run) => sum + run.count, 0);
  return zone.layout === "hidden" && (seen < zone.count || store.game.scene.shows_everything);
}

function aim({ seat, count }) {
  return h("span", badge(seat), count > 1 && `×${count}`);
}

function described(run) {
  return [run.name, topicOf(run.topic)?.text].filter(Boolean).join(": ");
}

function tags(player) {
  const heldBy = store.room.seats[player.seat - 1]?.held_by;
  return [
    player.is_you && say("you"),
    player.is_out && say("out"),
    heldBy === "absent" && say("away"),
    heldBy === "stand-in" && say("stand-in"),
  ].filter(Boolean);
}

function spoken(player) {
  const zone = (each) => `${each.name} ${each.things.map(counted).join(", ") || each.count}`;
  const aims = player.aims.map((each) => `${nameOf(each.seat)} ×${each.count}`).join(", ");
  return [
    `${player.seat}. ${player.name}`,
    ...tags(player),
    ...player.facts.filter((each) => each.value).map((each) => `${each.name} ${each.value}`),
    ...(player.is_you ? [] : player.zones.filter((each) => each.count).map(zone)),
    aims && `${say("attacked")} ${aims}`,
  ]
    .filter(Boolean)
    .join("; ");
}

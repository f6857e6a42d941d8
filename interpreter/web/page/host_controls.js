// What only the host can do: start, hand on a seat, send a guest away, and begin again.

import { send } from "./connection.js";
import { button, h } from "./dom.js";
import { showSheet } from "./sheets.js";
import { change, say, store } from "./store.js";

const wanted = { players: null, bot: null };

function want(fields) {
  Object.assign(wanted, fields);
  change();
}

export function startControls() {
  const { player_counts: counts, players: suggested, guests } = store.room;
  const players = counts.includes(wanted.players) ? wanted.players : suggested;
  const people = guests.filter((each) => each.plays).length;
  const kinds = [
    ["", say("bot-usual")],
    ["random", say("bot-random")],
    ["advised", say("bot-advised")],
    ["search", say("bot-search")],
  ];
  const count = (each) =>
    button(
      ".step",
      { is: { chosen: each === players }, "aria-pressed": each === players, onclick: () => want({ players: each }) },
      each,
    );
  return h(
    "section.panel",
    h("h2", say("seats")),
    h("div.steps.counts", { role: "group", "aria-label": say("seats") }, counts.map(count)),
    h("p.hint", say("people-and-bots", { people, bots: Math.max(0, players - people) })),
    players > people &&
      h(
        "label",
        say("bots"),
        h(
          "select",
          { id: "bot", onchange: (event) => want({ bot: event.target.value || null }) },
          kinds.map(([value, name]) => h("option", { value, selected: value === (wanted.bot ?? "") }, name)),
        ),
      ),
    button(".primary", { id: "start", onclick: () => send("start", { players, bot: wanted.bot }) }, say("start")),
    button(".quiet", { id: "reload", onclick: () => send("rematch") }, say("reload")),
  );
}

export function findings() {
  const text = store.room.findings;
  return text && h("div.findings", { role: "alert" }, h("b", say("findings")), h("pre", { tabindex: 0 }, text));
}

/** For what cannot be undone. */
export function askFirst(question, answer, act) {
  const onclick = () => {
    act();
    change({ sheet: null });
  };
  showSheet(() => [answer, [h("p", question), button(".primary", { id: "sure", onclick }, answer)]]);
}

export function rematchButton() {
  const act = () => send("rematch");
  const isPlaying = store.room.phase === "playing" || store.room.can_take_back;
  const onclick = isPlaying ? () => askFirst(say("rematch-question"), say("rematch"), act) : act;
  return button(isPlaying ? "" : ".primary", { id: "rematch", onclick }, say("rematch"));
}

export function takeBackButton() {
  const onclick = () => send("take-back");
  return store.room.can_take_back && button(".primary", { id: "take-back", onclick }, say("take-back"));
}

export function removeButton(guest) {
  if (!store.you.is_host || guest.id === store.you.id) return null;
  const onclick = () =>
    askFirst(say("remove-question", guest), say("remove"), () => send("remove", { guest: guest.id }));
  return button(".quiet.remove", { "aria-label": `${say("remove")}: ${guest.name}`, onclick }, say("remove"));
}

export function seatControls(seat) {
  const entry = store.room.seats[seat - 1];
  if (!store.you.is_host || !["absent", "stand-in"].includes(entry?.held_by)) return null;
  const give = (guest) => () => send("give", { seat, guest });
  const onlookers = store.room.guests.filter((each) => !each.seat && each.is_here);
  return h(
    "div.give",
    h("p", say(entry.held_by === "absent" ? "is-away" : "has-stand-in", entry)),
    h(
      "div.steps",
      entry.held_by === "absent" && button(".step.to-bot", { onclick: give(null) }, say("give-to-bot")),
      onlookers.map((each) => button(".step.to-guest", { key: each.id, onclick: give(each.id) }, say("give-to", each))),
    ),
    h("p.hint", say("new-device")),
  );
}

/** A seat that holds up the game is brought to the host's notice. */
export function absences() {
  const absent =
    store.you.is_host && store.room.phase === "playing"
      ? store.room.seats.filter((each) => each.held_by === "absent")
      : [];
  const onclick = () => showSheet(() => [say("seats"), seatsToGive()]);
  const name = absent.map((each) => each.name).join(", ");
  return absent.length > 0 && button(".banner", { id: "absent", onclick }, say("is-away", { name }), " ›");
}

function seatsToGive() {
  const controls = store.room.seats.map((each) => seatControls(each.seat)).filter(Boolean);
  return controls.length ? controls : h("p", say("all-here"));
}

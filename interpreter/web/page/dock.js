// What lies under the thumb: the question, the text of what was tapped, one's hand, and the button that makes a move.

import { back, canConfirm, canGoBack, choice, confirm, keyed, marksOf, pick, read, stepsBeside } from "./choosing.js";
import { button, h } from "./dom.js";
import { bearing } from "./geometry.js";
import { findings, rematchButton, takeBackButton } from "./host_controls.js";
import { handsOf } from "./seats.js";
import { say, store, topicOf } from "./store.js";
import { card, chip, colourOf, explanation, facts, keyHint } from "./things.js";

const ROOMY_SEATS = 5; // With more, one's own may be scrolled out of sight on a phone.

export function dock({ scene, menu, status }) {
  const you = scene.players.find((each) => each.is_you);
  const hands = you ? handsOf(you) : [];
  const isOver = scene.result.length > 0;
  const steps = menu ? stepsBeside(drawnHandles(scene, hands)) : [];
  const pass = steps.find((each) => each.is_pass && each.is_open && each.is_move);
  const others = steps.filter((each) => each !== pass && (canGoBack() || each !== choice.current));
  return h(
    "section.dock",
    { is: { yours: menu && !choice.isSent }, "aria-label": say("your-place") },
    h(
      "div.question",
      { id: "question", tabindex: -1 },
      you && scene.players.length > ROOMY_SEATS && h("div.own", { "aria-hidden": true }, facts(you.facts)),
      menu?.cause && h("p.cause", menu.cause),
      menu && h("h2", h("span.turn", say("your-move")), " ", choice.asking.prompt),
      isOver && result(scene.result),
      !menu && !isOver && h("h2.waiting", !you && h("span.tag", say("watching")), " ", status),
    ),
    h("div.details", { "aria-live": "polite" }, details()),
    others.length > 0 && h("div.steps", others.map(stepButton)),
    !isOver && hands.map((zone, at) => (at ? aside(zone) : hand(zone))),
    findings(),
    store.room.phase === "playing" ? you && actions(pass) : ending(),
  );
}

function drawnHandles(scene, hands) {
  return new Set([
    ...hands.flatMap((zone) => zone.things.map((run) => run.handle)),
    ...scene.players.map((each) => each.handle),
    ...(scene.board?.cells.map((each) => each.name) ?? []),
  ]);
}

/** Cards are dimmed only beside others that can be played: a bid is made by looking at them all. */
function hand(zone) {
  const isLive = (run) => marksOf(run.handle).offered || marksOf(run.handle).chosen;
  const isAsked = zone.things.some((run) => isLive(run) || marksOf(run.handle).closed);
  return h(
    "div.hand",
    { key: zone.name, role: "group", "aria-label": zone.name, vars: { cards: zone.things.length } },
    zone.things.map((run) => card(run, { dim: isAsked && !isLive(run) })),
  );
}

function aside(zone) {
  return h(
    "div.chips",
    { key: zone.name, role: "group", "aria-label": zone.name },
    h("h3", zone.name),
    zone.things.map(chip),
  );
}

function details() {
  const { reading, steps, current, odds } = choice;
  const explained = steps.findLast((each) => topicOf(each.topic)?.text);
  const shown = reading?.topic || reading?.note || reading?.reason || !explained ? reading : null;
  const isWorthSaying = shown && (shown.topic || shown.note || shown.reason || !marksOf(shown.handle).chosen);
  const hasOdds = current?.is_move && odds?.length > 0;
  const chance = (each) => h("li", h("span", each.name), " ", h("b", each.value));
  // The odds take the place of the texts, until something else is tapped.
  if (hasOdds && (!reading || marksOf(reading.handle).chosen))
    return h("ul.odds", { "aria-label": say("odds") }, odds.map(chance));
  return [
    isWorthSaying && button(".close", { "aria-label": say("close"), onclick: () => read(null) }, "×"),
    isWorthSaying
      ? explanation(shown.name, topicOf(shown.topic), shown.note)
      : explained && explanation(explained.label, topicOf(explained.topic)),
    shown?.reason && h("p.reason", say("why-not", { reason: shown.reason })),
  ];
}

function stepButton(step) {
  const isChosen = choice.steps.includes(step);
  const degrees = step.direction && bearing(store.game.scene.board?.shape, step.direction);
  return button(
    ".step",
    {
      key: step.path,
      is: { offered: step.is_open && !choice.isSent, closed: !step.is_open, chosen: isChosen },
      vars: { edge: colourOf(topicOf(step.topic)) },
      "aria-pressed": step.is_open ? isChosen : null,
      "aria-label": step.is_open ? null : `${step.label}, ${say("cannot-choose")}`,
      onclick: () => pick(step),
    },
    typeof degrees === "number" && h("span.arrow", { vars: { turn: `${degrees}deg` }, "aria-hidden": true }, "↑"),
    choice.rivals ? step.so_far : step.label,
    step.count > 1 && ` ×${step.count}`,
    keyed().includes(step) && step.key !== step.label && keyHint(step.key),
  );
}

/** The row stays while others move, so that nothing jumps under a finger. */
function actions(pass) {
  const { current } = choice;
  return h(
    "div.actions",
    current && canGoBack() && button(".back", { id: "back", onclick: back }, say("back"), keyHint("Esc")),
    current?.is_move
      ? button(
          ".primary",
          {
            id: "confirm",
            "aria-disabled": !canConfirm(),
            "aria-label": say("confirm", { move: current.so_far }),
            onclick: confirm,
          },
          h("span", `✓ ${current.so_far}`),
          keyHint("Enter"),
        )
      : pass
        ? button(".pass", { id: "pass", onclick: () => pick(pass) }, pass.label, keyHint(pass.key))
        : h("p.hint", say(current ? "hint-choose" : "hint-read")),
  );
}

function result(lines) {
  const ordered = [
    ...lines.filter((each) => each.kind === "verdict"),
    ...lines.filter((each) => each.kind !== "verdict" && (each.kind !== "seed" || store.you.is_host)),
  ];
  return h(
    "div.result",
    ordered.map((each, at) => h(at ? `p.${each.kind}` : "h2", each.text)),
  );
}

function ending() {
  if (store.you.is_host) return h("div.actions", takeBackButton(), rematchButton());
  return store.room.phase === "over" && h("div.actions", h("p.hint", say("host-may-rematch")));
}

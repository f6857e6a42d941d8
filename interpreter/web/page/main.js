// Starts the page: takes in what the table sends, and draws the screen that fits.

import { announce, setTitle, speak } from "./attention.js";
import { follow, unsend } from "./choosing.js";
import { connect } from "./connection.js";
import { h, patch } from "./dom.js";
import { gameScreen } from "./game.js";
import { keepFocus, listenToKeys } from "./keyboard.js";
import { lobby } from "./lobby.js";
import { scrollNews } from "./news.js";
import { drawSheet } from "./sheets.js";
import { change, drawWith, notify, say, store } from "./store.js";
import { scrollTable } from "./table.js";

function receive({ type, data, text, refuses }) {
  if (type === "opened") unsend();
  else if (type === "revoked") tell(say("revoked"));
  else if (type === "notice") {
    if (refuses === "move") unsend();
    tell(text);
  } else if (type === "game") {
    // It comes last, so the page is whole again.
    change({ game: data, isOnline: true, sheet: Boolean(data) === Boolean(store.game) ? store.sheet : null });
    follow(data);
    announce(data);
  } else if (["words", "you", "room", "help"].includes(type)) change({ [type]: data });
}

function tell(text) {
  notify(text);
  speak(text);
}

let hasBeenOnline = false;

function draw() {
  hasBeenOnline ||= store.isOnline;
  if (!hasBeenOnline) return;
  patch(
    document.getElementById("app"),
    !store.isOnline && h("p.banner.offline", { role: "alert" }, say(store.isClosed ? "closed" : "offline")),
    store.game ? gameScreen(store.game) : lobby(),
    store.notice && h("p.notice", { key: store.notice }, store.notice),
  );
  drawSheet();
  setTitle();
  scrollTable();
  scrollNews();
  keepFocus();
}

drawWith(draw);
listenToKeys();
connect(receive);

// The line to the table, which mends itself. Nothing is queued while it is down, so no move is ever sent late.

import { keep, recall } from "./memory.js";
import { change } from "./store.js";

const CREDENTIAL = `credential ${location.pathname}`;
const REVOKED = 4401;
const SHUT_DOWN = 1012;
const MOST_FAILURES = 10; // in a row, after which the table counts as closed
const HEARTBEAT_MS = 8000;
const PATIENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

const questions = new Map();
let socket = null;
let receive, retryTimer, silenceTimer;
let failures = 0;
let lastQuestion = 0;

/** `onMessage` also gets `{type: "opened"}` on each new connection, and `{type: "revoked"}`. */
export function connect(onMessage) {
  receive = onMessage;
  setInterval(probe, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("online", wake);
  // A table on this very machine is still there when the network goes, so this tries again too.
  addEventListener("offline", drop);
  open();
}

export function send(type, fields = {}) {
  const isOpen = socket?.readyState === WebSocket.OPEN;
  if (isOpen) socket.send(JSON.stringify({ type, ...fields }));
  if (isOpen) expectWord();
  return isOpen;
}

/** Gives the answer, or null if there is none to be had. */
export function ask(type, fields = {}) {
  return new Promise((resolve) => {
    const id = ++lastQuestion;
    if (send(type, { id, ...fields })) questions.set(id, resolve);
    else resolve(null);
  });
}

function open() {
  clearTimeout(retryTimer);
  socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
  expectWord();
  socket.onopen = () => {
    send("hello", { credential: recall(CREDENTIAL), language: recall("language") ?? navigator.language });
    receive({ type: "opened" });
  };
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = ({ code }) => {
    if (code === REVOKED) {
      keep(CREDENTIAL, null);
      receive({ type: "revoked" });
    }
    if (code === SHUT_DOWN) failures = MOST_FAILURES;
    drop();
  };
}

function hear(message) {
  stopExpecting();
  failures = 0;
  if (message.type === "welcome") keep(CREDENTIAL, message.credential);
  else if (message.type === "answer") {
    questions.get(message.id)?.(message.data ?? null);
    questions.delete(message.id);
  } else if (message.type !== "pong") receive(message);
}

function drop() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  stopExpecting();
  for (const resolve of questions.values()) resolve(null);
  questions.clear();
  retryTimer = setTimeout(open, Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++));
  change({ isOnline: false, isClosed: failures > MOST_FAILURES });
}

/** A phone wakes with a dead connection that looks open. Only silence gives it away. */
function expectWord() {
  silenceTimer ??= setTimeout(
    () => {
      if (!send("ping")) return drop();
      silenceTimer = setTimeout(drop, PATIENCE_MS / 2);
    },
    socket.readyState === WebSocket.OPEN ? PATIENCE_MS / 2 : 2 * PATIENCE_MS,
  );
}

function stopExpecting() {
  clearTimeout(silenceTimer);
  silenceTimer = null;
}

function probe() {
  send("ping");
}

function wake() {
  if (socket) probe();
  else open();
}

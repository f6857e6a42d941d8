// All that the page knows: what the table has sent, and what this person has opened.

export const store = {
  words: null,
  you: null,
  room: null,
  help: {},
  game: null,
  isOnline: false,
  isClosed: false, // while it is not online
  notice: "",
  sheet: null, // a function that gives the title and body of what lies over the page
};

const NOTICE_MS = 6000;
let draw = () => {};
let isDue = false;
let noticeTimer;

export function drawWith(callback) {
  draw = callback;
}

/** Several changes in a row are drawn once. */
export function change(fields) {
  Object.assign(store, fields);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

export function notify(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => change({ notice: "" }), NOTICE_MS);
  change({ notice });
}

export function say(id, gaps = {}) {
  return (store.words?.words[id] ?? "").replace(/\{(\w+)\}/g, (_, name) => gaps[name]);
}

export function topicOf(key) {
  return key && Object.hasOwn(store.help, key) ? store.help[key] : null;
}

export function nameOf(seat) {
  return store.game.scene.players[seat - 1]?.name ?? "";
}

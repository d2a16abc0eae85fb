// The title, the address and the keys. `src/app/platform/browser.rs` calls `reflect`.

import { element, uncover } from "./cover.js";

/** Safari allows the address to change only 100 times in 10 seconds. */
const ADDRESS_INTERVAL_MS = 120;
/** Keys of the program that the browser would also act on. */
const OWN_KEYS = /^(Tab| |Arrow.*|Home|End)$/;
const OWN_CHORDS = /^[osyz]$/i;

const canvas = element("canvas", HTMLCanvasElement);
const statusLine = element("#status", HTMLElement);
let shownLink = "";
let addressTimer = 0;
let addressTime = 0;
let hasDrawn = () => {};

/** @type {Promise<void>} */
export const firstFrame = new Promise((resolve) => (hasDrawn = () => resolve(undefined))).then(uncover);

export function listen() {
  // A link that differs only in its drawn maze does not load the page by itself.
  addEventListener("hashchange", () => location.reload());
  canvas.addEventListener("keydown", (event) => {
    // In a layout of another script, a chord goes by the key's place.
    const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const own = event.ctrlKey || event.metaKey ? OWN_CHORDS : OWN_KEYS;
    if (own.test(key) && !event.altKey) event.preventDefault();
  });
  // Else the browser would zoom the page, open its menu, or follow a tap with a click.
  for (const kind of ["wheel", "contextmenu", "touchend"]) {
    canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.focus();
}

function showAddress() {
  addressTime = performance.now();
  history.replaceState(null, "", shownLink);
}

/**
 * Called in every frame.
 * @param {string} title
 * @param {string} link Empty while the scene is opening something.
 * @param {string} status
 */
export function reflect(title, link, status) {
  hasDrawn();
  if (document.title !== title) document.title = title;
  if (statusLine.textContent !== status) statusLine.textContent = status;
  if (link && link !== shownLink) {
    shownLink = link;
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(showAddress, addressTime + ADDRESS_INTERVAL_MS - performance.now());
  }
}

// Files, the clipboard, the title and the address. `src/app/platform/browser.rs` calls the exports.

import { element, uncover } from "./cover.js";
import { notify, openFile } from "./mazesnake.js";

/** The largest picture that is read, with four bytes a pixel and no compression, and a little over. */
const MAX_BYTES = 205e6;
/** Safari allows the address to change only 100 times in 10 seconds. */
const ADDRESS_DELAY_MS = 200;
/** Keys of the program that the browser would also act on. */
const OWN_KEYS = /^(Tab| |Arrow.*|Home|End)$/;
const OWN_CHORDS = /^[osyz]$/i;

const canvas = element("canvas", HTMLCanvasElement);
const picker = element("#picker", HTMLInputElement);
const statusLine = element("#status", HTMLElement);
let shownLink = "";
let addressTimer = 0;
let hasUnsavedEdits = false;

/**
 * @param {string} name
 * @param {Blob} file
 */
async function open(name, file) {
  if (file.size > MAX_BYTES) return notify(`${name}: too large for the limit of 50 megapixels; scale it down`, true);
  try {
    openFile(name, new Uint8Array(await file.arrayBuffer()));
  } catch {
    notify(`${name}: cannot read it; choose a file, not a folder`, true);
  }
}

/** @param {DataTransfer | null} transfer */
function receive(transfer) {
  const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
  if (file) void open(file.name, file);
  else if (text) void open("pasted text", new Blob([text]));
  else notify("That holds no picture, text or file.", true);
}

/** winit delivers no drops and no pasted pictures in a browser. */
export function listen() {
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) void open(file.name, file);
    // Or choosing the same file again would be no change.
    picker.value = "";
    canvas.focus();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => receive(event.clipboardData));
  addEventListener("beforeunload", (event) => hasUnsavedEdits && event.preventDefault());
  // A link that differs only in its drawn maze does not load the page by itself.
  addEventListener("hashchange", () => location.reload());
  canvas.addEventListener("keydown", (event) => {
    const own = event.ctrlKey || event.metaKey ? OWN_CHORDS : OWN_KEYS;
    if (own.test(event.key) && !event.altKey) event.preventDefault();
  });
  // Else the browser would zoom the page, open its menu, or follow a tap with a click.
  for (const kind of ["wheel", "contextmenu", "touchend"]) {
    canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.focus();
}

export function pick() {
  picker.click();
}

export async function paste() {
  try {
    const [item] = await navigator.clipboard.read();
    const type = item.types.find((type) => type.startsWith("image/")) ?? "text/plain";
    await open(type === "text/plain" ? "pasted text" : "pasted picture", await item.getType(type));
  } catch {
    notify("The clipboard is empty, or the browser keeps it private. Copy a maze and press Ctrl+V.", true);
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers fetch it only once the user has confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} link
 * @param {string} confirmation
 */
export async function copyLink(link, confirmation) {
  try {
    await navigator.clipboard.writeText(new URL(link, location.href).href);
    notify(confirmation, false);
  } catch {
    notify("The browser keeps the clipboard private. Copy the address from its bar instead.", true);
  }
}

/**
 * Called in every frame.
 * @param {string} title
 * @param {string} link
 * @param {string} status
 * @param {boolean} isUnsaved
 */
export function reflect(title, link, status, isUnsaved) {
  if (!shownLink) uncover();
  if (document.title !== title) document.title = title;
  if (statusLine.textContent !== status) statusLine.textContent = status;
  if (link !== shownLink) {
    shownLink = link;
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(() => history.replaceState(null, "", link), ADDRESS_DELAY_MS);
  }
  hasUnsavedEdits = isUnsaved;
}

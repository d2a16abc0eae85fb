// Files and the clipboard. `src/app/platform/browser.rs` and `controls.js` call the exports.

import { element, offer } from "./cover.js";
import { askForLink, askForPicture, notify, openFile } from "./mazesnake.js";

/** The largest picture that is read, with four bytes a pixel and no compression, and a little over. */
const MAX_BYTES = 205e6;

const picker = element("#picker", HTMLInputElement);
const camera = element("#camera", HTMLInputElement);
/**
 * Fills the clipboard that was claimed within the user's tap.
 * @type {(content: Blob) => Promise<void>}
 */
let fillClipboard = () => Promise.reject(new Error("the clipboard is not claimed"));

/**
 * @param {string} name
 * @param {Blob} file
 */
async function open(name, file) {
  if (file.size > MAX_BYTES) return notify(`${name}: too large for the limit of 50 megapixels. Scale it down.`, true);
  try {
    openFile(name, new Uint8Array(await file.arrayBuffer()));
  } catch {
    notify(`${name}: it cannot be read. Choose a file, not a folder.`, true);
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
  for (const input of [picker, camera]) {
    input.addEventListener("change", () => {
      for (const file of input.files ?? []) void open(file.name, file);
      // Or choosing the same file again would be no change.
      input.value = "";
      element("canvas", HTMLElement).focus();
    });
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => event.target !== element("#field", HTMLElement) && receive(event.clipboardData));
}

/** Unlike a click on the input, this is allowed for some seconds after a key, as a frame needs. */
export function pick() {
  try {
    picker.showPicker();
  } catch {
    offer("The browser wants a word from you before it shows your files.", "Open", () => picker.click());
  }
}

export function takePhoto() {
  camera.click();
}

export async function paste() {
  try {
    const [item] = await navigator.clipboard.read();
    const type = item.types.find((type) => type.startsWith("image/")) ?? "text/plain";
    await open(type === "text/plain" ? "pasted text" : "pasted picture", await item.getType(type));
  } catch {
    notify("The clipboard is empty, or the browser keeps it private. Copy a maze first, or open it as a file.", true);
  }
}

/**
 * Safari gives the clipboard only within a tap, but takes a promise of what is to come.
 * @param {string} type
 */
function claimClipboard(type) {
  /** @type {(content: Blob) => void} */
  let deliver = () => {};
  const content = new Promise((resolve) => (deliver = resolve));
  const written = (async () => navigator.clipboard.write([new ClipboardItem({ [type]: content })]))();
  // A refusal is reported once the content has come.
  written.catch(() => {});
  fillClipboard = (blob) => {
    deliver(blob);
    return written;
  };
}

export function beginCopyingLink() {
  claimClipboard("text/plain");
  askForLink();
}

/**
 * @param {string} link
 * @param {string} confirmation
 */
export function copyLink(link, confirmation) {
  fillClipboard(new Blob([new URL(link, location.href).href], { type: "text/plain" })).then(
    () => notify(confirmation, false),
    () => notify("The browser keeps the clipboard private. Copy the address from its bar instead.", true),
  );
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function fileOf(name, bytes) {
  const type = name.endsWith(".png") ? "image/png" : name.endsWith(".jpg") ? "image/jpeg" : "";
  return new File([bytes], name, { type });
}

/**
 * @param {File} file
 * @param {string} remark
 */
function saveFile(file, remark) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Some browsers fetch it only once the user has confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  notify(`${file.name} is in your downloads.${remark}`, false);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} remark
 */
export function download(name, bytes, remark) {
  saveFile(fileOf(name, bytes), remark);
}

export function hasShareSheet() {
  return navigator.canShare?.({ files: [fileOf("maze.png", new Uint8Array(1))] }) ?? false;
}

export function beginSharing() {
  if (!hasShareSheet()) claimClipboard("image/png");
  askForPicture();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} remark
 */
export function share(name, bytes, remark) {
  const file = fileOf(name, bytes);
  const save = () => saveFile(file, remark);
  if (!hasShareSheet()) {
    fillClipboard(file).then(() => notify(`The picture is on the clipboard: paste it where you like.${remark}`, false), save);
    return;
  }
  /** @param {() => void} otherwise */
  const showSheet = (otherwise) => navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || otherwise());
  // Drawing a large picture may have outlasted the tap.
  void showSheet(() => offer("The picture is ready.", "Share", () => void showSheet(save)));
}

// What is kept on the device, in IndexedDB. `src/app/platform/browser.rs` calls `put`, `remove` and `clear`.

import { reportNotKept, restore } from "./mazesnake.js";

const TABLE = "kept";

/** @type {IDBDatabase | undefined} */
let database;
/**
 * The changes of one frame are written together or not at all.
 * @type {IDBTransaction | undefined}
 */
let transaction;
let hasFailed = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
function fail(error) {
  if (hasFailed) return;
  hasFailed = true;
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  reportNotKept(isFull ? "its storage is full" : "the browser allows no storage");
  addEventListener("beforeunload", (event) => event.preventDefault());
}

/** Hands the program all that is kept. */
export async function load() {
  try {
    // Several copies of the page may share an origin.
    const opening = indexedDB.open(`mazesnake ${new URL(".", location.href).pathname}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    database = await resultOf(opening);
    const table = database.transaction(TABLE).objectStore(TABLE);
    const [keys, values] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
    keys.forEach((key, index) => restore(String(key), values[index]));
  } catch (error) {
    fail(error);
  }
}

/** @param {(table: IDBObjectStore) => void} change */
function write(change) {
  try {
    if (database && !transaction) {
      const begun = (transaction = database.transaction(TABLE, "readwrite"));
      begun.onabort = () => fail(begun.error);
      queueMicrotask(() => {
        transaction = undefined;
        // At once, since the tab may be about to close.
        begun.commit();
      });
    }
    if (transaction) change(transaction.objectStore(TABLE));
  } catch (error) {
    fail(error);
  }
}

/**
 * @param {string} key
 * @param {Uint8Array} bytes A view of the program's memory, all of which would be stored with it.
 */
export function put(key, bytes) {
  write((table) => table.put(bytes.slice(), key));
}

/** @param {string} key */
export function remove(key) {
  write((table) => table.delete(key));
}

export function clear() {
  write((table) => table.clear());
}

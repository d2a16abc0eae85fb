// Fetching a file of this release, with a plain word on whatever goes wrong.

/** A download that brings nothing for this long has stalled. */
const STALL_MS = 20_000;

/** The host has another release now. */
export class Outdated extends Error {}
export class Stalled extends Error {}

/**
 * The bytes of the file called `name`.
 * @param {string} name
 * @param {{length?: number, onProgress?: (received: number) => void}} expected
 */
export async function download(name, { length = 0, onProgress } = {}) {
  const stall = new AbortController();
  let [timer, received] = [0, 0];
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort(), STALL_MS);
  };
  /** @type {(cause: string) => () => never} */
  const fail = (cause) => () => {
    throw stall.signal.aborted ? new Stalled("the download has stalled") : new Error(cause);
  };
  const cutOff = fail("the download was cut off");
  try {
    wait();
    const response = await fetch(new URL(name, import.meta.url), { signal: stall.signal }).catch(fail("there is no connection"));
    if (response.status === 404) throw new Outdated("a newer version has been published");
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let chunk; (chunk = (await reader.read().catch(cutOff)).value); wait()) {
      chunks.push(chunk);
      received += chunk.length;
      onProgress?.(received);
    }
    if (received < length) {
      // Or the next try would get the same part from the browser's cache.
      void fetch(response.url, { cache: "reload" }).then((again) => again.blob(), () => {});
      cutOff();
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetches and compiles a module.
 * @param {Parameters<typeof download>} what
 */
export async function compile(...what) {
  return WebAssembly.compile(await (await download(...what)).arrayBuffer());
}

// Loads the program and starts it.

import { fitCanvas, largestCanvasSide } from "./canvas.js";
import * as controls from "./controls.js";
import { element, showFailure } from "./cover.js";
import { compile } from "./download.js";
import * as files from "./files.js";
import * as jobs from "./jobs.js";
import init, { run } from "./mazesnake.js";
import * as page from "./page.js";
import * as store from "./store.js";

async function load() {
  const largestSide = largestCanvasSide();
  if (!largestSide) {
    showFailure("This page needs WebGL2. Turn on graphics acceleration, or try another browser.", { canRetry: false });
    return;
  }
  fitCanvas(largestSide);
  const bar = element("progress", HTMLProgressElement);
  const module = await compile("mazesnake_bg.wasm", { length: bar.max, onProgress: (bytes) => (bar.value = bytes) });
  // The Rust side imports these by name.
  Object.assign(globalThis, { mazesnake: { page: { ...page, ...files, ...controls }, jobs, store } });
  await init({ module_or_path: module });
  await store.load();
  for (const part of [page, files, controls]) part.listen();
  run(location.href, matchMedia("(pointer: coarse)").matches, files.hasShareSheet());

  await page.firstFrame;
  await jobs.fetchTasks(Number(bar.dataset.tasksBytes));
  // Last, so that it takes its copies from the browser's cache. Without it the tab still works offline until it closes.
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

export function start() {
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showFailure("The program has stopped. Your work is kept.");
  });
  load().catch((/** @type {Error} */ error) => showFailure(`The program could not be loaded: ${error.message}.`));
}

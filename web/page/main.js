// Loads the program and starts it.

import { fitCanvas, largestCanvasSide } from "./canvas.js";
import { element, showFailure } from "./cover.js";
import { createJobs } from "./jobs.js";
import init, { run } from "./mazesnake.js";
import * as page from "./page.js";

/** Compiles the program as it arrives, and moves the progress bar. */
async function download() {
  const response = await fetch(new URL("mazesnake_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const bar = element("progress", HTMLProgressElement);
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // A response of our own has the type that streaming needs, whatever the host sent.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function start() {
  const largestSide = largestCanvasSide();
  if (!largestSide) {
    showFailure("This page needs WebGL2. Turn on graphics acceleration, or try another browser.");
    return;
  }
  fitCanvas(largestSide);
  const module = await download();
  // The Rust side imports these by name.
  Object.assign(globalThis, { mazesnake: { page, jobs: createJobs(module) } });
  await init({ module_or_path: module });
  page.listen();
  run(location.href);
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showFailure("The program has stopped. Reload the page to go on.");
});
start().catch((/** @type {Error} */ error) => showFailure(`The program could not be loaded: ${error.message}.`));

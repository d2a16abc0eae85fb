// Times the page beside the command line: the work of its jobs, and the longest that it fails to answer.
// Usage: npm run bench -- PHOTO

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { PROGRAM } from "./site.js";
import { expectStatus, frames, visit } from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */

/** Software rendering would take the cores from the jobs, so it draws a small page five times a second. */
const SPARING = {
  viewport: { width: 250, height: 250 },
  prepare: () => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 200);
    window.cancelAnimationFrame = (frame) => clearTimeout(frame);
  },
};

/**
 * Has each worker log how long it takes over a request.
 * @type {import("./site.js").Interference}
 */
const timeJobs = (name, response, body) =>
  name.endsWith("/worker.js") &&
  response.end(
    String(body).replace(/const reply = wasm_bindgen.*/, "const began = performance.now(); $& console.log('job', task, performance.now() - began);"),
  );

/**
 * The seconds that the native program takes, start to end.
 * @param {string[]} words
 */
function nativeSeconds(...words) {
  const began = performance.now();
  execFileSync(PROGRAM, words, { stdio: "ignore" });
  return (performance.now() - began) / 1000;
}

/**
 * Does `work` on a paused page, and prints how long its jobs called `task` took and its longest task on the main thread.
 * @param {{name: string, link: string, task: string, native: number}} subject
 * @param {(page: Page) => Promise<unknown>} work
 */
async function measure({ name, link, task, native }, work) {
  await visit(link, async (page) => {
    let [seconds, freeze] = [0, 0];
    page.on("console", (message) => {
      const [kind, source, milliseconds] = message.text().split(" ");
      if (kind === "job" && source === task) seconds += Number(milliseconds) / 1000;
      if (kind === "freeze") freeze = Math.max(freeze, Number(milliseconds));
    });
    await page.keyboard.press(" ");
    await frames(page, 10);
    await page.evaluate(() => {
      const note = (/** @type {PerformanceEntry} */ entry) => console.log("freeze", "main", entry.duration);
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
    });
    await work(page);
    await frames(page);
    const cells = [name, seconds.toFixed(2), native.toFixed(2), (seconds / native).toFixed(1), freeze || "under 50"];
    console.log(`| ${cells.join(" | ")} |`);
  }, { ...SPARING, interfere: timeJobs });
}

/**
 * @param {string} size
 * @param {string} effort
 */
function play(size, effort) {
  const native = nativeSeconds("snake", "--size", size, "--effort", effort, "--seed", "1");
  const link = `?scene=snake&size=${size}&effort=${effort}&seed=1&speed=1`;
  return measure({ name: `snake, ${size}, ${effort}`, link, task: "play", native }, async (page) => {
    await page.keyboard.press("End");
    await expectStatus(page, "won in");
  });
}

/**
 * @param {Page} page
 * @param {string} file
 */
async function open(page, file) {
  await page.locator("#picker").setInputFiles(file);
  await expectStatus(page, "Opening");
  await expectStatus(page, /^(?!Opening)/);
  await page.keyboard.press("End");
  await expectStatus(page, "steps");
}

/**
 * Saving is where the page, like the command, runs a search that nobody watches.
 * @param {string} file
 * @param {string} algorithm
 */
function solve(file, algorithm) {
  const native = nativeSeconds("solve", file, "--algorithm", algorithm, "-o", `${file}.png`);
  const name = `${algorithm} on 3001x3001, saved as PNG`;
  return measure({ name, link: `?algorithm=${algorithm}`, task: "draw", native }, async (page) => {
    await open(page, file);
    await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
  });
}

await test("the page beside the command line", async () => {
  console.log("| work | page, s | command, s | ratio | longest freeze, ms |\n| --- | --- | --- | --- | --- |");
  await play("50x50", "normal");
  await play("20x20", "deep");
  const folder = mkdtempSync(join(tmpdir(), "mazesnake-"));
  const maze = join(folder, "maze.png");
  nativeSeconds("generate", "--generator", "kruskal", "--size", "1500", "--loops", "20", "--seed", "1", "-o", maze);
  for (const algorithm of ["bfs", "astar", "jps"]) await solve(maze, algorithm);
  rmSync(folder, { recursive: true });
  for (const photo of process.argv.slice(2).map((name) => resolve(process.env.INIT_CWD ?? "", name))) {
    const native = nativeSeconds("solve", photo);
    await measure({ name: "reading the photo", link: "", task: "load", native }, (page) => open(page, photo));
  }
});

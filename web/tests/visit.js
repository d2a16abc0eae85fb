// Serves dist/ from a subfolder, as a plain host would, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = join(import.meta.dirname, "../..");
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
export const PROGRAM = join(TARGET, "release/mazesnake");
const FOLDER = "/some/folder/";
/** Browsers insist on these. The program itself is served with no type at all. */
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);
/** Software rendering on a busy machine is slow. */
const PATIENCE_MS = 120_000;

const server = createServer(async (request, response) => {
  const path = new URL(request.url ?? "", "http://localhost").pathname;
  const name = path.replace(FOLDER, "") || "index.html";
  const body = path.startsWith(FOLDER) && (await readFile(join(ROOT, "dist", name)).catch(() => null));
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES.get(extname(name)) ?? "application/octet-stream" });
  response.end(body || "");
}).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const site = `http://127.0.0.1:${port}${FOLDER}`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(async () => {
  await browser.close();
  server.close();
});

/**
 * Opens the page, runs `use` on it, and fails on any error in the console and any request that leaves the folder.
 * @param {string} link The part of the address from `?` on.
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions & {prepare?: () => void}} [options]
 */
export async function visit(link, use, { prepare, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 960, height: 640 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => request.url().replace(/^blob:.*/, site).startsWith(site) || faults.push(request.url()));
  try {
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    await page.goto(site + link);
    await page.locator("progress").waitFor({ state: "hidden" });
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/**
 * Waits until the page's status line matches.
 * @param {Page} page
 * @param {RegExp | string} pattern
 */
export async function expectStatus(page, pattern) {
  const line = page.locator("#status");
  await line.filter({ hasText: pattern }).waitFor({ state: "attached" }).catch(async () => {
    assert.fail(`the status is "${await line.textContent()}", not ${pattern}`);
  });
}

/**
 * Lets the program draw a few frames.
 * @param {Page} page
 */
export async function frames(page, count = 8) {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/**
 * A screenshot, which is also kept for people to look at.
 * @param {Page} page
 * @param {string} name
 */
export async function picture(page, name) {
  await frames(page);
  mkdirSync(join(TARGET, "screenshots"), { recursive: true });
  return page.screenshot({ path: join(TARGET, "screenshots", `page-${name}.png`), scale: "css" });
}

/**
 * What the native program prints with `--json`.
 * @param {string[]} words
 */
export function native(...words) {
  return JSON.parse(execFileSync(PROGRAM, [...words, "--json"], { encoding: "utf8" }));
}

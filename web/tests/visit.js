// Opens the page in Chromium, and uses it as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

import { PATIENCE_MS, SITE, TARGET, findControl, host } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

export const HALL = "#######\n#S....#\n#.....#\n#....G#\n#######\n";
/** With fewer pixels than a real phone has, since software draws them. */
export const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 1, isMobile: true, hasTouch: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => browser.close());

/**
 * Opens the page, runs `use` on it, and fails on any uncaught error and any request that leaves the folder.
 * An error in the console fails it too, unless the host is made to fail.
 * @param {string} link The part of the address from `?` on.
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions & {prepare?: () => void, interfere?: import("./site.js").Interference}} [options]
 */
export async function visit(link, use, { prepare, interfere, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  host.interfere = interfere;
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => message.type() === "error" && !interfere && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => request.url().replace(/^blob:.*/, SITE).startsWith(SITE) || faults.push(request.url()));
  try {
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    await page.goto(SITE + link);
    await loaded(page);
    await use(page);
  } finally {
    await context.close();
    host.interfere = undefined;
    assert.deepEqual(faults, []);
  }
}

/**
 * Waits until the program runs, or has said that it cannot.
 * @param {Page} page
 */
export function loaded(page) {
  return page.locator("progress").waitFor({ state: "hidden" });
}

/**
 * Clicks or taps the button or field with `label`.
 * @param {Page} page
 * @param {string} label
 */
export async function press(page, label) {
  const { x, y } = await findControl((script) => page.evaluate(script), label);
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await frames(page, 3);
}

/**
 * Drops or pastes a file on the page.
 * @param {Page} page
 * @param {"drop" | "paste"} how
 * @param {string} name
 * @param {Buffer} bytes
 */
export function hand(page, how, name, bytes) {
  return page.evaluate(
    ({ how, name, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(how === "drop" ? new DragEvent(how, { dataTransfer: data }) : new ClipboardEvent(how, { clipboardData: data }));
    },
    { how, name, bytes: [...bytes] },
  );
}

/**
 * Moves fingers from their places in the first list, through those in the later ones.
 * @param {Page} page
 * @param {[number, number][][]} moments
 */
export async function touch(page, ...moments) {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...moments, []].entries()) {
    const type = index === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    if (moments.length > 1) await frames(page, 2);
  }
  await frames(page, 4);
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

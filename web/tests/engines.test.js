// The page's main paths in Debian's Firefox and WebKit, with real clicks. Both need a display.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

import { PATIENCE_MS, ROUND, SITE, TARGET, eventually, findControl, native } from "./site.js";

/**
 * @typedef {object} Browser
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(script: string) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} click The mouse moves on straight afterwards.
 * @property {(text: string) => Promise<unknown>} type
 * @property {() => Promise<Buffer>} screenshot
 * @property {() => Promise<unknown>} close
 */

/**
 * Playwright drives only a Firefox of its own, and Puppeteer drives Debian's.
 * @returns {Promise<Browser>}
 */
async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    click: (x, y) => page.mouse.click(x, y).then(() => page.mouse.move(x + 3, y + 3)),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * Playwright drives only a WebKit of its own, so this speaks WebDriver to Debian's.
 * @returns {Promise<Browser>}
 */
async function startWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const call = async (/** @type {string} */ method, /** @type {string} */ path, /** @type {unknown} */ body = undefined) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  try {
    await eventually(() => call("GET", "/status").catch(() => false), () => "WebKitWebDriver does not answer");
    const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
    const session = `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch: { timeouts } } })).sessionId}`;
    const perform = (/** @type {string} */ type, /** @type {object[]} */ actions) =>
      call("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
    const moveTo = (/** @type {number} */ x, /** @type {number} */ y) => ({ type: "pointerMove", x, y, duration: 0 });
    return {
      goto: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (script) => call("POST", `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      click: (x, y) => perform("pointer", [moveTo(x, y), { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }, moveTo(x + 3, y + 3)]),
      type: (text) => perform("key", [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }])),
      screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
      close: () => call("DELETE", session).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}

/** Notes whether the browser would show its dialog, and picks a file in the user's place. */
const PICK_ROUND = `HTMLInputElement.prototype.showPicker = function () {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob("${readFileSync(ROUND, "base64")}"), (byte) => byte.charCodeAt(0))], "round.png"));
  globalThis.wasWithinClick = window.event?.type === "click" && navigator.userActivation.isActive;
  this.files = files.files;
  this.dispatchEvent(new Event("change"));
}, true`;

for (const [name, start] of Object.entries({ firefox: startFirefox, webkit: startWebKit })) {
  test(`${name} solves and keeps a picture, takes a seed, copies its link and plays it`, async () => {
    const browser = await start();
    const says = () => browser.evaluate("document.body.innerText");
    const expect = (/** @type {string} */ words) =>
      eventually(async () => (await says()).includes(words), async () => `the page says "${await says()}", not "${words}"`);
    const press = async (/** @type {string} */ label) => {
      const { x, y } = await findControl(browser.evaluate, label);
      await browser.click(x, y);
    };
    try {
      await browser.goto(`${SITE}?speed=max`);
      await expect("steps, straightened to");
      await browser.evaluate(PICK_ROUND);
      await press("Open a picture");
      await expect("round.png: solved");
      assert.ok(await browser.evaluate("wasWithinClick"));
      await findControl(browser.evaluate, "Share");
      mkdirSync(join(TARGET, "screenshots"), { recursive: true });
      writeFileSync(join(TARGET, "screenshots", `page-${name}.png`), await browser.screenshot());
      await browser.goto(SITE);
      await expect("round.png: solved");

      await browser.goto(`${SITE}?scene=snake&size=6x6&seed=1&speed=max`);
      await expect("lookahead: won");
      await press("Board");
      await press("Seed");
      await browser.type("7");
      await press("Copy a link");
      await expect("Link copied.");
      await expect(`won in ${native("snake", "--size", "6x6", "--seed", "7", "--games", "1").mean_moves} moves`);
    } finally {
      await browser.close();
    }
  });
}

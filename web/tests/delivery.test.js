// How the page reaches the user: its size, failed downloads, going offline, and a new release.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ROOT, ROUND, host } from "./site.js";
import { expectStatus, loaded, visit } from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./site.js").Interference} Interference */

const DIST = join(ROOT, "dist");
const RELEASE = readdirSync(DIST).find((name) => !name.includes(".")) ?? "";
const GAME = "?scene=snake&size=6x6&seed=1&speed=max";

/** @type {Interference} */
const unplugged = (_, response) => response.destroy();
/** @type {Interference} */
const cut = (_, response, body) => response.end(body?.subarray(0, 1000));
/** @type {Interference} */
const stalled = (_, response, body) => response.write(body?.subarray(0, 1000)) || true;
/** @type {(file: string, how: Interference) => Interference} */
const only = (file, how) => (name, response, body) => name.endsWith(file) && how(name, response, body);

/** @param {Page} page */
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the first frame needs at most 5 MB gzipped, and not the workers' module", async (context) => {
  const needed = ["index.html", ...readdirSync(join(DIST, RELEASE)).map((name) => join(RELEASE, name))];
  const sizes = needed.filter((name) => !/tasks_bg|worker/.test(name)).map((name) => gzipSync(readFileSync(join(DIST, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert.ok(total <= 5_000_000, `${total} bytes`);

  const use = async (/** @type {Page} */ page) => {
    await expectStatus(page, "Starting lookahead");
    assert.match(await page.locator("#offer:visible").innerText(), /could not be loaded: the download was cut off/);
    host.interfere = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    await expectStatus(page, "lookahead: won");
  };
  await visit(GAME, use, { interfere: only("tasks_bg.wasm", cut) });
});

test("a failed, cut or stalled download says so and offers to retry", async () => {
  /** @type {[Interference, RegExp][]} */
  const failures = [
    [only("/mazesnake.js", unplugged), /a file did not arrive/],
    [only("mazesnake_bg.wasm", cut), /was cut off/],
    [only("mazesnake_bg.wasm", stalled), /has stalled/],
  ];
  for (const [interfere, cause] of failures) {
    const use = async (/** @type {Page} */ page) => {
      assert.match(await page.locator("#cover").innerText(), cause);
      // It loads the page again, which is as far as this needs to go.
      await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Try again" }).click()]);
    };
    await visit("", use, { interfere });
  }
});

test("after one visit it works offline and can be installed", () =>
  visit(
    "?speed=max",
    async (page) => {
      await installed(page);
      const devtools = await page.context().newCDPSession(page);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

      host.interfere = unplugged;
      await devtools.send("Network.clearBrowserCache");
      await page.locator("#picker").setInputFiles(ROUND);
      await expectStatus(page, "round.png: solved");
      await page.goto(page.url().replace(/\?.*/, GAME));
      await expectStatus(page, "lookahead: won");
    },
    { interfere: () => false },
  ));

test("an open tab takes nothing from a newer release, and a reload takes all from it", () =>
  visit(
    "?speed=max",
    async (page) => {
      await installed(page);
      /** @type {string[]} */
      const asked = [];
      host.interfere = (name, response, body) => {
        asked.push(name);
        if (name.startsWith(RELEASE)) return response.writeHead(404).end();
        if (name.startsWith("newer/")) return response.end(readFileSync(join(DIST, name.replace("newer", RELEASE))));
        return /\.(html|js)$/.test(name) && response.end(String(body).replaceAll(RELEASE, "newer"));
      };
      await page.locator("#picker").setInputFiles(ROUND);
      await expectStatus(page, "round.png: solved");
      assert.ok(!asked.some((name) => name.includes("/")), asked.join());

      await page.reload();
      await loaded(page);
      await expectStatus(page, "round.png: solved");
      assert.ok(asked.includes("newer/tasks_bg.wasm") && !asked.some((name) => name.startsWith(RELEASE)), asked.join());
    },
    { interfere: () => false },
  ));

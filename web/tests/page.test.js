import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ROUND, findControl, native } from "./site.js";
import { HALL, PHONE, expectStatus, frames, hand, loaded, picture, press, touch, visit } from "./visit.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** @param {number} number */
const figure = (number) => number.toLocaleString("en");

test("the scene keys switch the title and the picture", () =>
  visit("", async (page) => {
    await page.keyboard.press("End");
    await expectStatus(page, /mouse: \d+ steps, straightened to/);
    const maze = await picture(page, "maze");
    assert.match(await page.title(), /^mazesnake.*Maze/);
    await page.keyboard.press("2");
    await expectStatus(page, "lookahead: running");
    assert.match(await page.title(), /^mazesnake.*Snake/);
    assert.ok(!maze.equals(await picture(page, "snake")));
    await page.keyboard.press("Tab");
    await expectStatus(page, /mouse: \d+ steps/);
    assert.ok(maze.equals(await picture(page, "maze")));
  }));

test("a picture that is picked, dropped or pasted gets the route of the command line, and saves", () =>
  visit("", async (page) => {
    await page.keyboard.press(" ");
    const route = `round.png: solved in ${figure(native("solve", ROUND).steps)} steps`;
    // Listening takes a moment to reach the browser, so it begins well before the key is pressed.
    const chooser = page.waitForEvent("filechooser");
    const pick = async () => {
      await page.keyboard.press("o");
      await (await chooser).setFiles(ROUND);
    };
    const bytes = readFileSync(ROUND);
    for (const open of [pick, () => hand(page, "drop", "round.png", bytes), () => hand(page, "paste", "round.png", bytes)]) {
      await hand(page, "drop", "hall.txt", Buffer.from(HALL));
      await expectStatus(page, "hall.txt: solved in 6 steps");
      await open();
      await expectStatus(page, route);
    }
    await picture(page, "picture");
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
    assert.equal(download.suggestedFilename(), "round-solved.png");
    assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
    await expectStatus(page, "round-solved.png is in your downloads");

    await hand(page, "drop", "<b>cut</b>.png", bytes.subarray(0, 900));
    await expectStatus(page, /<b>cut<\/b>\.png: .*cut off/);
  }));

test("snake games end in as many moves as on the command line", () =>
  visit("?scene=snake&size=15x12&seed=7&strategy=lookahead,shortcut&speed=max", async (page) => {
    for (const strategy of ["lookahead", "shortcut"]) {
      const moves = native("snake", "--size", "15x12", "--seed", "7", "--games", "1", "--strategy", strategy).mean_moves;
      await expectStatus(page, `${strategy}: won in ${figure(moves)} moves`);
    }
  }));

test("the address follows the window, and opens the same run", async () => {
  let link = "";
  await visit("?algorithm=astar&diagonal=1&speed=max", async (page) => {
    await hand(page, "paste", "hall.txt", Buffer.from(HALL));
    await page.waitForURL(/#maze=/);
    link = page.url().replace(/^[^?]*/, "");
  });
  await visit(link, (page) => expectStatus(page, "astar: 4 steps · cost 4.8"));
  await visit(link.slice(0, -5), (page) => expectStatus(page, /link is damaged.*maze: it is cut off[^]*mouse: /));
});

test("a drawing, a photo and the other scene outlast a reload", () =>
  visit("?generator=prim&size=6x5&seed=3&algorithm=bfs&speed=max", async (page) => {
    await expectStatus(page, /bfs: \d+ steps/);
    const maze = page.url();
    await page.keyboard.press("2");
    await page.waitForURL(/scene=snake/);
    await page.reload();
    await loaded(page);
    await page.keyboard.press("1");
    await page.waitForURL(maze);

    await press(page, "Make");
    await press(page, "Mud");
    await page.mouse.move(500, 270);
    await page.mouse.down();
    for (const step of [1, 2, 3]) {
      await frames(page, 2);
      await page.mouse.move(500 + 40 * step, 270 + 25 * step);
    }
    await frames(page, 2);
    await page.mouse.up();
    await page.waitForURL(/#maze=/);
    const drawing = page.url();
    await page.locator("#picker").setInputFiles(ROUND);
    await expectStatus(page, "round.png: solved");
    await page.waitForURL((url) => !url.hash);
    await page.reload();
    await expectStatus(page, "round.png: solved");
    await page.keyboard.press("Control+z");
    await page.waitForURL(drawing);
  }));

test("fields take Tab and a paste, and the link that is copied next holds what was typed", () =>
  visit(
    "?scene=snake&size=6x6&seed=1&strategy=human",
    async (page) => {
      await page.evaluate(() => navigator.clipboard.writeText("4321"));
      await press(page, "Board");
      await press(page, "Width");
      await page.keyboard.type("30");
      await page.keyboard.press("Tab");
      await page.keyboard.type("20");
      await page.keyboard.press("Tab");
      await page.keyboard.press("Control+v");
      await press(page, "Copy a link");
      await expectStatus(page, "Link copied.");
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /size=30x20&seed=4321&strategy=human$/);

      await press(page, "Width");
      await page.keyboard.type("500\n");
      await expectStatus(page, "Width is now 128");
    },
    CLIPBOARD,
  ));

test("the wheel zooms as far at twice the scale", async () => {
  /** @type {number[]} */
  const zooms = [];
  for (const deviceScaleFactor of [1, 2]) {
    // The caption moves up as the board under it grows.
    const use = async (/** @type {import("playwright-core").Page} */ page) => {
      const place = async () => (await findControl((script) => page.evaluate(script), "score 0 · 0 moves")).y;
      const before = await place();
      await page.mouse.move(160, 200);
      await frames(page, 2);
      // Chromium scales the deltas of an emulated wheel, where a real one gives CSS pixels.
      await page.locator("canvas").evaluate((canvas) => canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -15 })));
      await frames(page, 20);
      zooms.push((await place()) - before);
    };
    await visit("?strategy=human&size=12x4", use, { viewport: { width: 320, height: 568 }, deviceScaleFactor });
  }
  assert.ok(zooms[0] < -1 && Math.abs(zooms[0] - zooms[1]) <= 1, `the caption moves by ${zooms.join(" and ")}`);
});

test("a phone takes a photo and shares its answer", () =>
  visit(
    "",
    async (page) => {
      await page.keyboard.press(" ");
      const [camera] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Take a photo")]);
      assert.equal(await camera.element().getAttribute("capture"), "environment");
      await camera.setFiles(ROUND);
      await expectStatus(page, "round.png: solved");
      await picture(page, "phone-solved");
      await Promise.all([page.waitForEvent("console", (line) => line.text() === "round-solved.png image/png"), press(page, "Share")]);

      await press(page, "Make");
      await press(page, "Seed");
      assert.equal(await page.locator("#field:focus").getAttribute("inputmode"), "numeric");
      await picture(page, "phone-field");
    },
    {
      ...PHONE,
      prepare: () => {
        navigator.canShare = () => true;
        navigator.share = async (data) => console.log(data?.files?.[0].name, data?.files?.[0].type);
      },
    },
  ));

test("a phone is used by drag, pinch and swipe", () =>
  visit(
    "?algorithm=bfs&speed=max",
    async (page) => {
      await hand(page, "drop", "hall.txt", Buffer.from(HALL));
      await expectStatus(page, "bfs: 6 steps");
      assert.equal(await page.locator("canvas").getAttribute("width"), "585");
      // The hall is 7 by 5 cells and a margin, between its caption and the timeline.
      const find = (/** @type {string} */ label) => findControl((script) => page.evaluate(script), label);
      const [top, bottom] = [(await find("6 steps · shortest 6")).bottom + 6, (await find("Timeline")).top - 10];
      const cell = Math.min(370 / 7.9, (bottom - top) / 5.9);
      await touch(page, ...[3, 2, 1].map((row) => /** @type {[number, number][]} */ ([[195 + 2 * cell, top + (row + 0.95) * cell]])));
      await expectStatus(page, "bfs: 4 steps");
      const whole = await picture(page, "phone");
      await touch(page, [[170, 230], [220, 230]], [[150, 230], [240, 230]], [[90, 230], [300, 230]]);
      assert.ok(!whole.equals(await picture(page, "phone-zoomed")));

      await page.goto(page.url().replace(/\?.*/, "?strategy=human&size=12x12&speed=max"));
      await expectStatus(page, "human: score 0 · 0 moves");
      await frames(page);
      await touch(page, [[200, 300]], [[200, 260]], [[200, 200]]);
      await expectStatus(page, "human: crashed at move");
      await picture(page, "phone-snake");
    },
    { ...PHONE, deviceScaleFactor: 1.5 },
  ));

test("the canvas keeps within a small adapter's limit", () =>
  visit(
    "?speed=max",
    async (page) => {
      await expectStatus(page, /mouse: \d+ steps/);
      const height = await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.height);
      assert.ok(height <= 2048, `${height} pixels`);
      assert.equal(Math.round((await page.locator("canvas").boundingBox())?.height ?? 0), PHONE.viewport.height);
    },
    {
      ...PHONE,
      deviceScaleFactor: 3,
      prepare: () => {
        const { getParameter, MAX_TEXTURE_SIZE } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.getParameter = function (/** @type {number} */ name) {
          return name === MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
        };
      },
    },
  ));

test("without WebGL2 the page says so", () =>
  visit("", async (page) => assert.match(await page.locator("#cover").innerText(), /needs WebGL2/), {
    prepare: () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
  }));

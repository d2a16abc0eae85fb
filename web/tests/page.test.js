import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ROOT, expectStatus, frames, native, picture, visit } from "./visit.js";

const ROUND = join(ROOT, "assets/mazes/round.png");
const HALL = "#######\n#S....#\n#.....#\n#....G#\n#######\n";
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** @param {number} number */
const figure = (number) => number.toLocaleString("en");

/**
 * Drops or pastes a file on the page.
 * @param {import("playwright-core").Page} page
 * @param {"drop" | "paste"} how
 * @param {string} name
 * @param {Buffer} bytes
 */
function hand(page, how, name, bytes) {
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
 * @param {import("playwright-core").Page} page
 * @param {[number, number][][]} moments
 */
async function touch(page, ...moments) {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...moments, []].entries()) {
    const type = index === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    if (moments.length > 1) await frames(page, 2);
  }
  await frames(page, 4);
}

test("the whole site is at most 5 MB gzipped", () => {
  const sizes = readdirSync(join(ROOT, "dist")).map((name) => gzipSync(readFileSync(join(ROOT, "dist", name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 5_000_000, `${total} bytes`);
});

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
  visit("?algorithm=bfs&speed=max", async (page) => {
    const route = `bfs: ${figure(native("solve", ROUND, "--algorithm", "bfs").steps)} steps`;
    const pick = async () => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("o")]);
      await chooser.setFiles(ROUND);
    };
    const bytes = readFileSync(ROUND);
    for (const open of [pick, () => hand(page, "drop", "round.png", bytes), () => hand(page, "paste", "round.png", bytes)]) {
      await hand(page, "drop", "hall.txt", Buffer.from(HALL));
      await expectStatus(page, "bfs: 6 steps");
      await open();
      await expectStatus(page, route);
    }
    await picture(page, "picture");
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
    assert.equal(download.suggestedFilename(), "round-solved.png");
    assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");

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

test("a phone is used by tap, drag, pinch and swipe", () =>
  visit(
    "?algorithm=bfs&strategy=human&speed=max",
    async (page) => {
      await hand(page, "drop", "hall.txt", Buffer.from(HALL));
      await expectStatus(page, "bfs: 6 steps");
      assert.equal(await page.locator("canvas").getAttribute("width"), "585");
      await frames(page);
      await touch(page, [[291, 350]], [[291, 320]], [[291, 257]]);
      await expectStatus(page, "bfs: 4 steps");
      const whole = await picture(page, "phone");
      await touch(page, [[170, 300], [220, 300]], [[150, 300], [240, 300]], [[90, 300], [300, 300]]);
      assert.ok(!whole.equals(await picture(page, "phone-zoomed")));

      await touch(page, [[220, 24]]);
      await expectStatus(page, "human: score 0 · 0 moves");
      await touch(page, [[200, 300]], [[200, 260]], [[200, 200]]);
      await expectStatus(page, "human: crashed at move 20");
      await picture(page, "phone-snake");
    },
    // Fewer pixels than a real phone has, since software draws them.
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

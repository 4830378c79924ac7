// The Tile trail page, as a player meets it. $SCREENSHOT names a PNG file to write.
import assert from "node:assert/strict";
import { test } from "node:test";
import { saved } from "../npm/command.mjs";
import { choose, statusMatches, withPage } from "./page.mjs";

/**
 * Runs in the page. Gives the ticks at which a screen kept from the redraw lists differs from one drawn afresh, and
 * the colours of some places at tick 100.
 * @param {{ file: number[], places: number[][] }} job
 */
async function compareScreens({ file, places }) {
  const [{ init }, { autoDetectRenderer }] = await Promise.all([import("takt"), import("pixi.js")]);
  const [{ paintSheets }, { Screen }] = await Promise.all(["/art.js", "/screen.js"].map((path) => import(path)));
  const world = (await init()).load(new Uint8Array(file));
  const renderer = await autoDetectRenderer({ width: 320, height: 240 });
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(320, 240).getContext("2d"));
  /** @param {import("../../examples/browser/screen.js").Screen} screen */
  const pixelsOf = (screen) => {
    screen.takePoses(320);
    renderer.render(screen);
    pen.drawImage(renderer.canvas, 0, 0);
    return new Uint32Array(pen.getImageData(0, 0, 320, 240).data.buffer);
  };

  const art = paintSheets(world);
  const kept = new Screen(world, art);
  const differing = [];
  let colors;
  while (world.tick < 400) {
    world.step();
    kept.takeChanges();
    if (![31, 61, 100, 142, 215, 252, 282, 345, 400].includes(world.tick)) continue;
    const fresh = new Screen(world, art);
    fresh.takeChanges();
    const [pixels, wanted] = [pixelsOf(kept), pixelsOf(fresh)];
    if (pixels.some((pixel, i) => pixel !== wanted[i])) differing.push(world.tick);
    if (world.tick === 100) colors = places.map(([x, y]) => (pixelsOf(kept), [...pen.getImageData(x, y, 1, 1).data]));
  }
  return { differing, colors };
}

test("the keyboard plays the game", () =>
  withPage(async (page) => {
    await page.keyboard.down("ArrowRight");
    await statusMatches(page, /main 332, 294$/); // the boulder
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
    await page.keyboard.press("Space");
    await statusMatches(page, /main [4-5]\d\d, 294$/);
    await page.keyboard.up("ArrowRight");
    await page.keyboard.down("KeyS");
    await statusMatches(page, /, 332$/); // the trees at the bottom
  }));

test("the redraw lists keep the picture right", () =>
  withPage(async (page) => {
    // At tick 100 the camera's corner is at (120, 144), and the hero at (270, 294).
    const places = [[280, 308], [162, 290], [322, 290], [194, 290]].map(([x, y]) => [x - 120, y - 144]);
    const file = [...saved("scenarios/tile_trail.yaml")];
    const [shirt, trail, grass, water] = [[217, 72, 59], [194, 164, 107], [90, 158, 75], [59, 120, 194]];
    assert.deepEqual(await page.evaluate(compareScreens, { file, places }), {
      differing: [],
      colors: [shirt, trail, grass, water].map((color) => [...color, 255]),
    });
  }));

test("a file that is no snapshot is refused, and another can be chosen", () =>
  withPage(async (page) => {
    await choose(page, Buffer.from("ticks: 3"));
    await page.locator("#problem", { hasText: "damaged" }).waitFor();
    await choose(page, saved("scenarios/tile_trail.yaml", 330));
    await statusMatches(page, /^tick (3[3-9]|[4-9]\d)\d/);
  }));

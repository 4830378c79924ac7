// A game replays in Chromium to the hashes that the command gives it. $RECORDING names one other than Tile trail's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hashesOf, saved, traced } from "../npm/command.mjs";
import { choose, withPage } from "./page.mjs";

const recording = process.env.RECORDING ?? "scenarios/tile_trail.yaml";
const expected = hashesOf(traced(recording));

/** Runs in the page. @param {{ file: number[], count: number }} job */
async function replay({ file, count }) {
  const { init } = await import("takt");
  const world = (await init()).load(new Uint8Array(file));
  const hashes = [world.hash()];
  while (hashes.length < count) {
    world.step();
    hashes.push(world.hash());
  }
  return hashes;
}

test("every tick has the command's hash, in the module and on the page", { timeout: 60_000 }, () =>
  withPage(async (page) => {
    assert.deepEqual(await page.evaluate(replay, { file: [...saved(recording)], count: expected.length }), expected);

    // A frame shows one tick in eight at least, so one of the last ten is seen.
    const shown = page.evaluate(
      (hashes) =>
        new Promise((resolve) => {
          const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
          const look = () => hashes.some((hash) => status.textContent?.includes(hash)) && resolve(null);
          new MutationObserver(look).observe(status, { childList: true });
        }),
      expected.slice(-10),
    );
    await choose(page, saved(recording, expected.length - 60));
    await shown;
  }));

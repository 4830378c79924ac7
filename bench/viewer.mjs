// Times the player on a 1024 by 1024 map with 1,000 bodies, all of them apart from their ghosts: node bench/viewer.mjs
import { statSync } from "node:fs";
import { join } from "node:path";
import { Viewer } from "../tests/browser/viewer.mjs";

const FRAMES = 120;

/** @param {number} speed */
const crowd = (speed) => `
ticks: 600
maps: { ground: { size: 1024, generate: { kind: blocks }, collision: { 1: solid }, outside: solid } }
crowds: { walkers: { count: 1000, map: ground, speed: ${speed}, body: { size: 12, on_hit: bounce } } }`;

/** @param {string} name @param {string} figures */
function print(name, figures) {
  console.log(name.padEnd(44), figures);
}

/** The processor time that all of the browser's processes have had, in milliseconds. @param {Viewer} viewer */
async function processorTime({ browser }) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Presses keys in turn, one a frame, and prints how the frames followed and what each one cost.
 * @param {Viewer} viewer @param {string} name @param {string[]} keys */
async function timeFrames(viewer, name, keys) {
  const before = await processorTime(viewer);
  const gaps = await viewer.page.evaluate(
    async ({ presses, frames }) => {
      /** @type {number[]} */
      const times = [];
      for (let i = 0; i <= frames; i++) {
        const key = presses[i % presses.length];
        if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        times.push(await new Promise(requestAnimationFrame));
      }
      return times.slice(1).map((time, i) => time - times[i]);
    },
    { presses: keys, frames: FRAMES },
  );
  const rate = (1000 * FRAMES) / gaps.reduce((sum, gap) => sum + gap);
  const slow = gaps.sort((a, b) => a - b)[Math.floor(FRAMES * 0.95)];
  const cost = ((await processorTime(viewer)) - before) / FRAMES;
  const figures = `${rate.toFixed(0)} frames a second, 95% within ${slow.toFixed(0)} ms`;
  print(name, `${figures}, ${cost.toFixed(1)} ms of processor time each`);
}

/** @param {Viewer} viewer @param {string} zoom */
async function timeMoves(viewer, zoom) {
  await viewer.press("Home", " ");
  await timeFrames(viewer, `${zoom}: playing`, []);
  await viewer.press("End");
  await timeFrames(viewer, `${zoom}: stepping backward`, ["ArrowLeft"]);
  await timeFrames(viewer, `${zoom}: between the last tick and 0`, ["End", "Home"]);
  await viewer.press("End");
  await timeFrames(viewer, `${zoom}: panning`, [..."lllljjjjhhhhkkkk"]);
}

/** @param {string} name @param {() => unknown} work */
async function timeOnce(name, work) {
  const start = performance.now();
  await work();
  print(name, `${((performance.now() - start) / 1000).toFixed(1)} s`);
}

const viewer = await Viewer.start();
try {
  viewer.write("crowd.yaml", crowd(120));
  viewer.takt(["run", "--update", "crowd.yaml"]);
  viewer.write("crowd.yaml", crowd(100));
  await timeOnce("takt view", () => viewer.takt(["view", "crowd.yaml", "-o", "crowd.html"]));
  print("the file", `${(statSync(join(viewer.folder, "crowd.html")).size / 1e6).toFixed(1)} MB`);
  const before = await processorTime(viewer);
  await timeOnce("opening it", () => viewer.page.goto(viewer.url("crowd.html")).then(() => viewer.loaded()));
  print("opening it, in processor time", `${(((await processorTime(viewer)) - before) / 1000).toFixed(1)} s`);
  const session = await viewer.page.context().newCDPSession(viewer.page);
  await session.send("HeapProfiler.collectGarbage");
  print("the page's heap", `${((await session.send("Runtime.getHeapUsage")).usedSize / 1e6).toFixed(0)} MB`);
  await viewer.press("0");
  await timeMoves(viewer, "whole map");
  await viewer.press(..."++++");
  await timeMoves(viewer, "3 pixels a cell");
  await viewer.press(..."+++");
  await timeMoves(viewer, "9 pixels a cell");
} finally {
  await viewer.stop();
}

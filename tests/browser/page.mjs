// The page of `make browser`, which $PAGE names, served and opened in Chromium for the tests of one file.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";
import { launchChromium } from "./chromium.mjs";

const server = spawn(process.execPath, ["examples/browser/serve.mjs", process.env.PAGE ?? "build/browser", "0"]);
process.on("exit", () => server.kill());
const [[address], browser] = await Promise.all([once(server.stdout, "data"), launchChromium()]);
after(async () => {
  server.kill();
  await browser.close();
});

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {RegExp} pattern */
export const statusMatches = (page, pattern) => page.locator("#status", { hasText: pattern }).waitFor();

/** @param {(page: Page) => Promise<void>} use */
export async function withPage(use) {
  const page = await browser.newPage();
  const url = String(address).trim();
  /** @type {string[]} */
  const strays = [];
  page.on("response", (response) => response.ok() || strays.push(response.url()));
  try {
    await page.goto(url);
    await statusMatches(page, /^tick [1-9]/);
    await use(page);
    assert.equal(await page.textContent("#problem"), "");
    assert.deepEqual(strays, []);
  } finally {
    await page.close();
  }
}

/** @param {Page} page @param {Buffer} buffer */
export const choose = (page, buffer) =>
  page.setInputFiles("input", { name: "game.takt", mimeType: "application/octet-stream", buffer });

// Makes players with the command, $TAKT or else build/takt, in a scratch folder, and uses them as a person would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.mjs";

const command = resolve(process.env.TAKT ?? "build/takt");

export class Viewer {
  folder = mkdtempSync(join(tmpdir(), "takt-viewer-"));
  /** Exceptions, errors on the console, and requests for anything but a page. @type {string[]} */
  troubles = [];

  /** @param {import("playwright-core").Browser} browser @param {import("playwright-core").Page} page */
  constructor(browser, page) {
    this.browser = browser;
    this.page = page;
    page.on("pageerror", (error) => this.troubles.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && this.troubles.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || this.troubles.push(request.url()));
  }

  static async start(viewport = { width: 1280, height: 720 }) {
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport, offline: true });
    page.setDefaultTimeout(60000);
    return new Viewer(browser, page);
  }

  async stop() {
    await this.browser.close();
    rmSync(this.folder, { recursive: true });
  }

  /** @param {string} name @param {string} text */
  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** @param {string[]} args */
  takt(args, expectedStatus = 0) {
    const { status, stdout, stderr } = spawnSync(command, args, { cwd: this.folder, encoding: "utf8" });
    assert.equal(status, expectedStatus, stdout + stderr);
    return stdout;
  }

  /** @param {string} name */
  url(name) {
    return pathToFileURL(join(this.folder, name)).href;
  }

  async loaded() {
    const isDone = () => {
      const notice = document.getElementById("notice");
      return notice && (notice.hidden || !notice.textContent?.startsWith("Loading"));
    };
    await this.page.waitForFunction(isDone, undefined, { polling: 50 });
    await this.settled();
  }

  /** Waits for the frame that shows what has been done. */
  async settled() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    assert.deepEqual(this.troubles.splice(0), []);
  }

  /** Writes a scenario's player and opens it. @param {string} name @param {string} scenario
   * @param {string} [earlier] the scenario as its golden was recorded */
  async open(name, scenario, earlier) {
    if (earlier) {
      this.write(name, earlier);
      this.takt(["run", "--update", name]);
    }
    this.write(name, scenario);
    this.takt(["view", name, "-o", `${name}.html`]);
    await this.page.goto(this.url(`${name}.html`));
    await this.loaded();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  /** Types into the field "path" or "tick". @param {string} id @param {string | number} text */
  async type(id, text) {
    await this.page.evaluate(
      ([field, value]) => {
        const input = Object.assign(document.getElementById(field) ?? document.body, { value });
        input.dispatchEvent(new Event("input", { bubbles: true }));
      },
      [id, String(text)],
    );
    await this.settled();
  }

  async tick() {
    return Number(await this.page.inputValue("#tick"));
  }

  /** The texts of a table's rows, without its headings. @param {string} id */
  rows(id) {
    return this.page.$$eval(`#${id} tr:not(.heading)`, (rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent ?? "")),
    );
  }
}

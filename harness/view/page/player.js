// What the page is showing: the tick, the path, the part of the world and the switches.
import { cameraBox, extentOf, worldExtent } from "./places.js";
import { readText, splitPath } from "./spelling.js";
import { Viewport } from "./viewport.js";

export const TICKS_A_SECOND = 60;
const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
/** Something smaller is zoomed in on when it is revealed. */
const LEAST_REVEALED_PIXELS = 8;

export class Player {
  tick = 0;
  isPlaying = false;
  speed = 1;
  /** What the inspector is asked for. */
  path = "";
  view = new Viewport();
  /** @type {Record<string, boolean>} */
  switches = { ghosts: true, contacts: true, camera: true, names: true, follow: false };
  /** The part of a tick that has been played. */
  #fraction = 0;

  /** @param {import("./load.js").Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.now = recording.now;
    this.ghost = recording.ghost;
    this.lastTick = this.now.lastTick;
    /** Or -1. */
    this.firstDifference = this.now.hashes.findIndex((_, tick) => this.differsOn(tick));
  }

  /** @param {number} tick */
  differsOn(tick) {
    if (!this.ghost || (tick > this.ghost.lastTick && this.recording.facts.isCut)) return false;
    return this.ghost.hashes[tick] !== this.now.hashes[tick];
  }

  /** The other run, if it has fields and lasts to this tick. */
  ghostState() {
    return this.ghost?.hasState && this.tick <= this.ghost.lastTick ? this.ghost : undefined;
  }

  /** The path of the actor or map in the inspector, or "". */
  chosenOwner() {
    return splitPath(this.path).owner;
  }

  /** @param {import("./owner.js").Owner} map @param {string} tile as spelt */
  tileName(map, tile) {
    return this.recording.tileNames.get(readText(map.value("sheet", map.born)))?.get(tile);
  }

  /** Stops there. @param {number} tick */
  seek(tick) {
    this.tick = Math.max(0, Math.min(this.lastTick, Math.round(tick)));
    this.isPlaying = false;
  }

  /** Goes to the nearest tick that way that passes a test, if there is one.
   * @param {number} direction @param {(tick: number) => boolean} test */
  seekNext(direction, test) {
    for (let tick = this.tick + direction; tick >= 0 && tick <= this.lastTick; tick += direction)
      if (test(tick)) return this.seek(tick);
  }

  togglePlay() {
    if (!this.isPlaying && this.tick === this.lastTick) this.tick = 0;
    this.isPlaying = !this.isPlaying;
    this.#fraction = 0;
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
  }

  /** @param {number} seconds of the clock on the wall */
  advance(seconds) {
    const ticks = this.#fraction + seconds * TICKS_A_SECOND * this.speed;
    const whole = Math.round(ticks);
    this.#fraction = ticks - whole;
    this.tick = Math.min(this.lastTick, this.tick + whole);
    this.isPlaying = this.tick < this.lastTick;
  }

  fit() {
    this.switches.follow = false;
    this.view.fit(worldExtent(this.now, this.tick));
  }

  /** Centres the view on what the inspector shows, or else on the camera. */
  centre() {
    const box = extentOf(this.now, this.path, this.tick) ?? cameraBox(this.now, this.tick);
    if (box) this.view.centre = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  }

  /** Inspects a path, and moves the view if its subject could not be seen. @param {string} path */
  reveal(path) {
    this.path = path;
    const [box, seen] = [extentOf(this.now, path, this.tick), this.view.visible()];
    if (!box) return;
    const pixels = Math.max(box.right - box.left, box.bottom - box.top) * this.view.scale;
    const isOutside = box.right < seen.left || box.left > seen.right || box.bottom < seen.top || box.top > seen.bottom;
    if (pixels < LEAST_REVEALED_PIXELS) this.view.zoom((3 * LEAST_REVEALED_PIXELS) / pixels);
    if (pixels < LEAST_REVEALED_PIXELS || isOutside) this.centre();
  }
}

// A world and its snapshots. Every method leaves the tick sealed, so it can be hashed and saved at any time.
import { drawablesOf, findMap, readPoses, readSheet, readTiles, readView, rectOf, TILE } from "./drawing.js";
import { Values } from "./values.js";

/** @typedef {import("./core.js").Core} Core */

const ERR_NO_TILE = 11;
const ERR_SNAPSHOT = 27;

/** Frees the worlds that were dropped without destroy(). @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((free) => free());

/** @param {Core} core @param {number} address */
const destroyerOf = (core, address) => () => void core.c.takt_world_destroy(address);

/** @param {Core} core @param {number} address of a uint64_t */
function hexAt(core, address) {
  const [low, high] = core.read(address, 2).map((word) => (word >>> 0).toString(16).padStart(8, "0"));
  return high + low;
}

/** A tick that `World.save()` has kept in memory. */
export class Snapshot {
  /** The tick that it holds. */
  tick = 0;
}

export class World {
  #core;
  #address;
  #reader;
  /** @type {Map<Snapshot, number>} */
  #snapshots = new Map();

  /** Worlds come from `Takt.load()`. @param {Core} core @param {number} address */
  constructor(core, address) {
    this.#core = core;
    this.#address = address;
    this.#reader = new Values(core, address);
    forgotten.register(this, destroyerOf(core, address), this);
  }

  get #world() {
    this.#checkAlive();
    return this.#address;
  }

  get #values() {
    this.#checkAlive();
    return this.#reader;
  }

  #checkAlive() {
    if (!this.#address) throw new Error("the world has been destroyed");
  }

  /** Frees the world and its snapshots. Doing so again does nothing. */
  destroy() {
    forgotten.unregister(this);
    this.#core.c.takt_world_destroy(this.#address);
    this.#address = 0;
    this.#snapshots.clear();
  }

  /** The steps taken so far. */
  get tick() {
    return this.#core.c.takt_world_tick(this.#world);
  }

  /** The bytes that the world and its snapshots take. */
  get memory() {
    return this.#core.c.takt_world_memory(this.#world);
  }

  /**
   * Advances by 1/60 s. `buttons` become the only ones held; without them, the file's own inputs play.
   * @param {readonly string[] | ReadonlySet<string>} [buttons]
   */
  step(buttons) {
    const core = this.#core;
    const world = this.#world;
    if (typeof buttons === "string") throw new TypeError("step() takes a list of buttons");
    core.check(core.c.takt_script_use_inputs(world, Number(!buttons)));
    if (!buttons) return this.#seal(core.c.takt_world_step(world));
    const held = [...buttons];
    core.withTexts(held, (array) => core.check(core.c.takt_world_advance(world, array, held.length)));
  }

  /** Commits even after a failure, and reports the first. @param {number} status @param {string} [subject] */
  #seal(status, subject) {
    const committed = this.#core.c.takt_world_commit(this.#world);
    this.#core.check(status || committed, subject);
  }

  /** The tick's hash, as a trace has it. */
  hash() {
    const core = this.#core;
    core.check(core.c.takt_world_hash(this.#world, core.out));
    return hexAt(core, core.out);
  }

  /** Also covers carries, timers and contacts, for lockstep. It is stable only within a release. */
  checksum() {
    const core = this.#core;
    core.check(core.c.takt_world_checksum(this.#world, core.out));
    return hexAt(core, core.out);
  }

  /** What has happened. Calling it once a step gives every event once. */
  events() {
    return this.#values.events();
  }

  /** @param {string} path such as "actors.hero.x" */
  get(path) {
    const core = this.#core;
    core.withText(path, (text) => core.check(core.c.takt_get(this.#world, text, core.out), path));
    return this.#values.read(core.out);
  }

  /** @param {string} path @param {import("./values.js").Scalar} value */
  set(path, value) {
    const core = this.#core;
    const words = this.#values.encode(value);
    this.#seal(core.withText(path, (text) => core.c.takt_set(this.#world, text, core.struct(...words))), path);
  }

  /** Raises an `emit` event for the rules. @param {string} name */
  emit(name) {
    this.#seal(this.#core.withText(name, (text) => this.#core.c.takt_emit(this.#world, text)), name);
  }

  /** The part of the world that the camera shows. */
  camera() {
    const core = this.#core;
    core.check(core.c.takt_camera_view(this.#world, core.out));
    return rectOf(core.read(core.out, 4));
  }

  /** The maps that the camera overlaps, back to front, with what the last step found to redraw. */
  view() {
    return readView(this.#core, this.#world, this.#values);
  }

  /**
   * The contents of a range of cells, row by row. `TILE` takes them apart.
   * @param {string} map @param {import("./drawing.js").Rect} range
   */
  tiles(map, range) {
    return readTiles(this.#core, this.#world, map, range);
  }

  /** The frame that a map's cells of `tile` show now. @param {string} map @param {number} tile */
  frame(map, tile) {
    const core = this.#core;
    const id = findMap(core, this.#world, map);
    if (tile !== (tile & TILE.mask)) core.check(ERR_NO_TILE, map);
    core.check(core.c.takt_map_frame(this.#world, core.struct(...id), tile, core.out), map);
    return core.read(core.out, 1)[0];
  }

  /** @param {string} name */
  sheet(name) {
    return readSheet(this.#core, this.#world, name);
  }

  /** Every drawn map and every actor, back to front. */
  drawables() {
    return drawablesOf(this.poses(), this.#values);
  }

  /**
   * The same without a copy: `POSE.size` words for each, in thousandths.
   * The array is valid until the next call on any world.
   */
  poses() {
    return readPoses(this.#core, this.#world);
  }

  /** @param {import("./drawing.js").Drawable} drawable */
  nameOf({ isMap, slot, id }) {
    return isMap ? this.#values.mapName(slot, id) : this.#values.actorName(slot, id);
  }

  /**
   * Keeps the tick in memory. Saving into an earlier snapshot copies only what has changed since.
   * @param {Snapshot} [snapshot]
   */
  save(snapshot = this.#createSnapshot()) {
    this.#core.check(this.#core.c.takt_world_save(this.#world, this.#addressOf(snapshot)));
    snapshot.tick = this.tick;
    return snapshot;
  }

  /** @param {Snapshot} snapshot */
  restore(snapshot) {
    this.#core.check(this.#core.c.takt_world_restore(this.#world, this.#addressOf(snapshot)));
  }

  /** Frees a snapshot before its world ends. @param {Snapshot} snapshot */
  discard(snapshot) {
    this.#core.c.takt_snapshot_destroy(this.#snapshots.get(snapshot) ?? 0);
    this.#snapshots.delete(snapshot);
  }

  #createSnapshot() {
    const core = this.#core;
    core.check(core.c.takt_snapshot_create(this.#world, core.out));
    const snapshot = new Snapshot();
    this.#snapshots.set(snapshot, core.read(core.out, 1)[0]);
    return snapshot;
  }

  /** @param {Snapshot} snapshot */
  #addressOf(snapshot) {
    const address = this.#snapshots.get(snapshot) ?? 0;
    if (!address) this.#core.check(ERR_SNAPSHOT);
    return address;
  }

  /** The tick as a portable snapshot: the bytes that `takt save` would write. */
  export() {
    const core = this.#core;
    const status = core.c.takt_js_export(this.#world, core.out);
    const [start, size] = core.read(core.out, 2);
    try {
      core.check(status);
      return core.bytes(start, size).slice();
    } finally {
      core.c.free(start);
    }
  }
}

// A world's values and events, turned into plain JavaScript as a trace would spell them, and values turned back.
import { ONE } from "./core.js";

/** @typedef {{ box: number[] } | { polygon: number[][] }} Shape */
/** @typedef {{ response: string, layer: number, mask: number, shapes: Shape[] | null }} Policy */
/** @typedef {{ frames: number[], fps: number, durations: number[] | null, mode: string, repeat: number }} Clip */
/** @typedef {null | boolean | number | string} Scalar */
/** @typedef {Scalar | Policy | Clip | Shape[] | Scalar[] | number[][]} Value */
/**
 * The kind, such as "tile_enter", and the fields of that kind, with the names that scenarios use.
 * @typedef {{ event: string, [field: string]: Value }} TaktEvent
 */

const [NULL, BOOL, NUMBER, TEXT, POLICY, SHAPES, CLIP, LIST, ACTOR, MAP] = Array(10).keys();
const VALUE_BYTES = 16;
const EVENT_BYTES = 32;
const RESPONSES = ["none", "solid", "trigger", "one_way"];
const CLIP_MODES = ["loop", "once", "pingpong"];
const HIGH_WORD = 2 ** 32;
/** Past any field's range, and exact as a double. */
const TOO_LARGE = 2 ** 53;

/** @param {number[]} thousandths */
export const inUnits = (thousandths) => thousandths.map((number) => number / ONE);

export class Values {
  #core;
  #world;
  /** @type {Map<number, string>} */
  #texts = new Map();
  /** @type {{ event: string, fields: [string, number][] }[]} */
  #kinds = [];

  /** @param {import("./core.js").Core} core @param {number} world */
  constructor(core, world) {
    this.#core = core;
    this.#world = world;
  }

  /** A name's id stands for the same text as long as its world lasts. @param {number} id */
  text(id) {
    if (!id) return null;
    let text = this.#texts.get(id);
    if (text === undefined) this.#texts.set(id, (text = this.#core.text(this.#core.c.takt_name_text(this.#world, id))));
    return text;
  }

  /** @param {number} slot @param {number} serial */
  actorName(slot, serial) {
    const core = this.#core;
    const size = core.c.takt_actor_name(this.#world, core.struct(slot, serial), 0, 0) + 1;
    return core.withBlock(size, (buffer) => {
      core.c.takt_actor_name(this.#world, core.struct(slot, serial), buffer, size);
      return core.text(buffer);
    });
  }

  /** @param {number} slot @param {number} serial */
  mapName(slot, serial) {
    return this.#core.text(this.#core.c.takt_map_name(this.#world, this.#core.struct(slot, serial)));
  }

  /** @param {number} address of a takt_value @returns {Value} */
  read(address) {
    const [type, count, low, high] = this.#core.read(address, 4);
    switch (type) {
      case BOOL: return low !== 0;
      case NUMBER: return (high * HIGH_WORD + (low >>> 0)) / ONE;
      case TEXT: return this.text(low);
      case POLICY: return this.#policy(low);
      case SHAPES: return this.#shapes(low);
      case CLIP: return this.#clip(low);
      case LIST: return Array.from({ length: count }, (_, i) => /** @type {any} */ (this.read(low + VALUE_BYTES * i)));
      case ACTOR: return this.actorName(low, high);
      case MAP: return this.mapName(low, high);
      default: return null;
    }
  }

  /** The words of a takt_value. Numbers round as takt_from_double() does. @param {Scalar} value */
  encode(value) {
    const core = this.#core;
    if (value === null) return [NULL, 0, 0, 0];
    if (typeof value === "boolean") return [BOOL, 0, Number(value), 0];
    if (typeof value === "string") {
      const id = core.withText(value, (text) => core.c.takt_name_make(this.#world, text));
      if (!id) core.check(core.c.takt_world_status(this.#world));
      return [TEXT, 0, id, 0];
    }
    if (typeof value !== "number" || Number.isNaN(value))
      throw new TypeError(`a path takes a number, a boolean, a string or null, not ${String(value)}`);
    const thousandths = Math.sign(value) * Math.min(Math.round(Math.abs(value) * ONE), TOO_LARGE);
    return [NUMBER, 0, thousandths | 0, Math.floor(thousandths / HIGH_WORD)];
  }

  /** @returns {TaktEvent[]} */
  events() {
    const core = this.#core;
    core.c.takt_world_events(core.out, this.#world);
    const [items, count] = core.read(core.out, 2);
    return Array.from({ length: count }, (_, i) => this.#event(items + EVENT_BYTES * i));
  }

  /** @param {number} address */
  #event(address) {
    const core = this.#core;
    const kind = core.heap[address >> 2] & 0xff;
    const { event, fields } = (this.#kinds[kind] ??= this.#describe(kind));
    /** @type {TaktEvent} */
    const result = { event };
    for (const [name, field] of fields) {
      core.c.takt_event_value(core.out, this.#world, address, field);
      result[name] = this.read(core.out);
    }
    return result;
  }

  /** @param {number} kind */
  #describe(kind) {
    const core = this.#core;
    /** @type {[string, number][]} */
    const fields = [];
    for (let field = 0, name; (name = core.c.takt_event_field_name(field)); field++)
      if (core.c.takt_event_has_field(kind, field)) fields.push([core.text(name), field]);
    return { event: core.text(core.c.takt_event_kind_name(kind)), fields };
  }

  /** @param {number} id @returns {Policy} */
  #policy(id) {
    const core = this.#core;
    core.check(core.c.takt_policy_get(this.#world, id, core.out));
    const [response, layer, mask, shapes] = core.read(core.out, 4);
    return { response: RESPONSES[response], layer: layer >>> 0, mask: mask >>> 0, shapes: this.#shapes(shapes) };
  }

  /** @param {number} id @returns {Shape[] | null} */
  #shapes(id) {
    const core = this.#core;
    if (!id) return null;
    return Array.from({ length: core.c.takt_shapes_count(this.#world, id) }, (_, i) => {
      core.check(core.c.takt_shapes_get(this.#world, id, i, core.out));
      const [x, y, width, height, points, count] = core.read(core.out, 6);
      return count ? { polygon: core.structs(points, count, 2).map(inUnits) } : { box: inUnits([x, y, width, height]) };
    });
  }

  /** @param {number} id @returns {Clip} */
  #clip(id) {
    const core = this.#core;
    core.check(core.c.takt_clip_get(this.#world, id, core.out));
    const [frames, count, fps, durations, mode, repeat] = core.read(core.out, 6);
    return {
      frames: core.read(frames, count),
      fps: fps / ONE,
      durations: durations ? inUnits(core.read(durations, count)) : null,
      mode: CLIP_MODES[mode],
      repeat,
    };
  }
}

// One life of an actor or a map, or the world: its stored paths on every tick.
import { Grid } from "./grid.js";
import { Series } from "./series.js";
import { readCellKey, readValue } from "./spelling.js";

/** @import { OwnerKind, Value } from "./spelling.js" */

/** What the keys of one kind of owner hold until they are written. */
export class Defaults {
  /** @type {Map<string, Value | undefined>} */
  #known = new Map();
  /** Keys that go on with a name, a tile or a cell, by their start. @type {[string, Value][]} */
  #families = [];
  /** Each field's key, or the start of its keys. @type {string[]} */
  #starts = [];

  /** @param {string} pattern as the field table has it, from the key on @param {string} spelt */
  add(pattern, spelt) {
    const open = pattern.search(/[$%#]/);
    this.#starts.push(open < 0 ? pattern : pattern.slice(0, open));
    if (open < 0) this.#known.set(pattern, readValue(spelt));
    else this.#families.push([pattern.slice(0, open), readValue(spelt)]);
  }

  /** Undefined for a key that no field has. @param {string} key */
  of(key) {
    return this.#known.get(key) ?? this.#families.find(([start]) => key.startsWith(start) && key !== start)?.[1];
  }

  /** @param {Iterable<string>} keys */
  inTableOrder(keys) {
    const rank = (/** @type {string} */ key) =>
      this.#starts.findIndex((start) => (start.endsWith(".") ? key.startsWith(start) : key === start));
    return [...keys].map((key) => ({ key, at: rank(key) })).sort((a, b) => a.at - b.at).map(({ key }) => key);
  }

  /** Whether the key is a field's whole name. @param {string} key */
  names(key) {
    return this.#known.has(key);
  }
}

export class Owner {
  /** @type {Map<string, Series<Value>>} */
  fields = new Map();
  /** By layer: "tile", "flip" or "override". @type {Map<string, Grid>} */
  grids = new Map();
  died = Infinity;

  /** @param {OwnerKind} kind @param {string} name @param {number} born @param {Defaults} defaults */
  constructor(kind, name, born, defaults) {
    this.kind = kind;
    this.name = name;
    this.path = kind && `${kind}.${name}`;
    this.born = born;
    this.defaults = defaults;
  }

  /** @param {string} key */
  pathOf(key) {
    return this.path ? `${this.path}.${key}` : key;
  }

  /** @param {number} tick */
  livesOn(tick) {
    return this.born <= tick && tick < this.died;
  }

  /** @param {string} key @param {number} tick @returns {Value} */
  value(key, tick) {
    const written = this.fields.get(key)?.at(tick);
    if (written !== undefined) return written;
    const cell = this.kind === "maps" && readCellKey(key);
    if (cell) return readValue(this.grid(cell.layer).seek(tick).word(cell.x, cell.y));
    return this.defaults.of(key) ?? "null";
  }

  /** @param {string} key @param {number} tick */
  number(key, tick) {
    return /** @type {number} */ (this.value(key, tick));
  }

  /** A map's cells. @returns {import("./grid.js").Range} */
  range() {
    const [left, top, width, height] = ["left", "top", "width", "height"].map((key) => this.number(key, this.born));
    return { left, top, right: left + width, bottom: top + height };
  }

  /** @param {string} layer */
  grid(layer) {
    const grid = this.grids.get(layer) ?? new Grid(this.range(), String(this.defaults.of(`${layer}.0.0`)));
    this.grids.set(layer, grid);
    return grid;
  }

  /** @param {string} key */
  series(key) {
    const series = this.fields.get(key) ?? new Series();
    this.fields.set(key, series);
    return series;
  }
}

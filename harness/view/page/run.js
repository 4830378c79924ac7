// A whole run, built from the lines of its trace.
import { Defaults, Owner } from "./owner.js";
import { Series } from "./series.js";
import { readCellKey, readChange, readEvent, readValue, splitPath } from "./spelling.js";

/** @import { OwnerKind, Value } from "./spelling.js" */
/** The fields of the event that began it. @typedef {Record<string, string>} Contact */
/** `start` is how its lines begin, and `next` is the field whose line last followed one of them.
 * @typedef {{start: string, owner: Owner, series: Series<Value>, next?: OpenField}} OpenField */

export class Run {
  /** By tick. @type {string[]} */
  hashes = [];
  /** By tick, for those that have any. @type {Map<number, string[]>} */
  events = new Map();
  /** In the order of their births. @type {Record<OwnerKind, Owner[]>} */
  owners = { actors: [], maps: [], "": [] };
  /** By the actor's name, since its exits come after its end. @type {Map<string, Series<Contact[]>>} */
  contacts = new Map();
  /** False for a trace of hashes. */
  hasState = false;
  /** Who has had each path, such as "actors.hero". @type {Map<string, Series<Owner>>} */
  #lives = new Map();
  /** The living owners' fields by whole path, which spares splitting each line. @type {Map<string, OpenField>} */
  #open = new Map();
  /** That of the last line. @type {OpenField | undefined} */
  #recent;
  #defaults = { actors: new Defaults(), maps: new Defaults(), "": new Defaults() };

  /** @param {[pattern: string, spelt: string][]} defaults */
  constructor(defaults) {
    for (const [pattern, spelt] of defaults) {
      const { kind, key } = splitPath(pattern);
      this.#defaults[kind].add(key, spelt);
    }
    this.world = this.#bear("", "", 0);
  }

  get lastTick() {
    return this.hashes.length - 1;
  }

  /** @param {string} path such as "actors.hero", or "" for the world @param {number} tick */
  find(path, tick) {
    const owner = this.#lives.get(path)?.at(tick);
    return owner?.livesOn(tick) ? owner : undefined;
  }

  /** @param {OwnerKind} kind @param {number} tick */
  living(kind, tick) {
    return this.owners[kind].filter((owner) => owner.livesOn(tick));
  }

  /** Back to front. @param {OwnerKind} kind @param {number} tick */
  inDrawOrder(kind, tick) {
    return this.living(kind, tick).sort((a, b) => a.number("z", tick) - b.number("z", tick));
  }

  /** @param {number} tick */
  heldButtons(tick) {
    const keys = [...this.world.fields.keys()].filter((key) => key.startsWith("input."));
    return keys.filter((key) => this.world.value(key, tick) === "true").map((key) => key.slice("input.".length));
  }

  /** @param {string} line */
  read(line) {
    if (line[0] !== " ") this.hashes.push(line.split(" ", 3)[2]);
    else if (line[2] === "!") this.#readEventLine(line.slice("  ! ".length), this.lastTick);
    else this.#readChangeLine(line, this.lastTick);
  }

  /** @param {OwnerKind} kind @param {string} name @param {number} tick */
  #bear(kind, name, tick) {
    const owner = new Owner(kind, name, tick, this.#defaults[kind]);
    const lives = this.#lives.get(owner.path) ?? new Series();
    this.#lives.set(owner.path, lives);
    lives.set(tick, owner);
    this.owners[kind].push(owner);
    return owner;
  }

  /** @param {Owner} owner @param {number} tick */
  #end(owner, tick) {
    owner.died = tick;
    for (const key of owner.fields.keys()) this.#open.delete(owner.pathOf(key));
  }

  /** @param {string} line @param {number} tick */
  #readChangeLine(line, tick) {
    // Most ticks list the paths that the one before did, in the same order.
    const guess = this.#recent?.next;
    const field = guess?.owner.died === Infinity && line.startsWith(guess.start) ? guess : this.#readPath(line, tick);
    if (!field) return;
    field.series.set(tick, readValue(line.slice(field.start.length)));
    if (this.#recent) this.#recent.next = field;
    this.#recent = field;
  }

  /** Gives the line's field, or deals with a line of cells, a birth or an end.
   * @param {string} line @param {number} tick @returns {OpenField | undefined} */
  #readPath(line, tick) {
    const [path, spelt] = readChange(line);
    const open = this.#open.get(path);
    if (open) return open;
    this.hasState = true;
    const { kind, name, owner: ownerPath, key } = splitPath(path);
    const owner = this.find(ownerPath, tick) ?? this.#bear(kind, name, tick);
    const cell = kind === "maps" && readCellKey(key);
    if (cell) owner.grid(cell.layer).write(cell.x, cell.y, spelt, tick > owner.born ? tick : undefined);
    else if (key === "alive" && spelt === "false") this.#end(owner, tick);
    else if (key === "alive") owner.series(key).set(tick, spelt);
    else this.#open.set(path, { start: line.slice(0, -spelt.length), owner, series: owner.series(key) });
    return this.#open.get(path);
  }

  /** @param {string} line @param {number} tick */
  #readEventLine(line, tick) {
    const lines = this.events.get(tick);
    if (lines) lines.push(line);
    else this.events.set(tick, [line]);
    if (/^(tile|contact)_/.test(line)) this.#noteContact(readEvent(line), tick);
  }

  /** @param {Contact} event @param {number} tick */
  #noteContact(event, tick) {
    const series = this.contacts.get(event.actor) ?? new Series();
    this.contacts.set(event.actor, series);
    if (series.ticks.at(-1) !== tick) series.set(tick, [...(series.values.at(-1) ?? [])]);
    const contacts = series.values[series.values.length - 1];
    if (event.kind.endsWith("_enter")) return void contacts.push(event);
    const index = contacts.findIndex((contact) =>
      ["cell", "map", "other", "response"].every((field) => contact[field] === event[field]),
    );
    if (index >= 0) contacts.splice(index, 1);
  }
}

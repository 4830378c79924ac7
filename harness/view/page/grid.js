// One layer of a map's cells. It holds them once, with a log of edits that it plays forward or backward to a tick.
import { readRuns } from "./spelling.js";

/** Cells from `left` and `top` up to, but without, `right` and `bottom`.
 * @typedef {{left: number, top: number, right: number, bottom: number}} Range */
/** @typedef {{tick: number, y: number, start: number, end: number, before: number, after: number}} Edit */

export class Grid {
  /** Indices into `words`, by the row's own number, from the range's left edge on.
   * @type {Map<number, Uint8Array | Uint32Array>} */
  rows = new Map();
  /** @type {Edit[]} */
  edits = [];
  /** How many of the edits the rows have had. */
  applied = 0;

  /** @param {Range} range @param {string} blank what a cell holds until it is written */
  constructor(range, blank) {
    this.range = range;
    this.words = [blank];
    this.indices = new Map([[blank, 0]]);
  }

  /** @param {number} y @param {number} index which the row must be wide enough for */
  #rowFor(y, index) {
    let row = this.rows.get(y) ?? new Uint8Array(this.range.right - this.range.left);
    if (index > 255 && row instanceof Uint8Array) row = Uint32Array.from(row);
    this.rows.set(y, row);
    return row;
  }

  /** @param {number} x @param {number} y @param {string} spelt runs
   * @param {number} [tick] unless the map is new on it, so that nothing will be undone */
  write(x, y, spelt, tick) {
    readRuns(spelt, x - this.range.left, (first, count, word) => {
      const after = this.indices.get(word) ?? this.words.push(word) - 1;
      this.indices.set(word, after);
      const row = this.#rowFor(y, after);
      const stop = Math.min(first + count, row.length);
      for (let start = first, end = first; tick !== undefined && start < stop; start = end) {
        do end++;
        while (end < stop && row[end] === row[start]);
        this.applied = this.edits.push({ tick, y, start, end, before: row[start], after });
      }
      row.fill(after, first, stop);
    });
  }

  /** @param {number} tick */
  seek(tick) {
    while (this.applied < this.edits.length && this.edits[this.applied].tick <= tick) {
      const { y, start, end, after } = this.edits[this.applied++];
      this.rows.get(y)?.fill(after, start, end);
    }
    while (this.applied > 0 && this.edits[this.applied - 1].tick > tick) {
      const { y, start, end, before } = this.edits[--this.applied];
      this.rows.get(y)?.fill(before, start, end);
    }
    return this;
  }

  /** @param {number} x @param {number} y */
  word(x, y) {
    return this.words[this.rows.get(y)?.[x - this.range.left] ?? 0];
  }
}

/** Every value that something has had, so that any tick is read as quickly as any other. @template T */
export class Series {
  /** @type {number[]} */
  ticks = [];
  /** @type {T[]} */
  values = [];
  /** How many values had been set by the tick that was last read. The next one to be read mostly lies near it. */
  #count = 0;

  /** @param {number} tick no earlier than the last one @param {T} value */
  set(tick, value) {
    const { ticks } = this;
    if (!ticks.length || ticks[ticks.length - 1] !== tick) ticks.push(tick);
    this.values[ticks.length - 1] = value;
  }

  /** @param {number} tick @returns {T | undefined} */
  at(tick) {
    const { ticks } = this;
    const [before, after] = [this.#count - 3, this.#count + 2];
    let low = before >= 0 && ticks[before] <= tick ? before + 1 : 0;
    for (let high = after < ticks.length && ticks[after] > tick ? after : ticks.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (ticks[middle] <= tick) low = middle + 1;
      else high = middle;
    }
    this.#count = low;
    return low ? this.values[low - 1] : undefined;
  }
}

/** Every value that something has had, so that any tick is read as quickly as any other. @template T */
export class Series {
  /** @type {number[]} */
  ticks = [];
  /** @type {T[]} */
  values = [];

  /** @param {number} tick no earlier than the last one @param {T} value */
  set(tick, value) {
    if (this.ticks.at(-1) !== tick) this.ticks.push(tick);
    this.values[this.ticks.length - 1] = value;
  }

  /** @param {number} tick @returns {T | undefined} */
  at(tick) {
    let low = 0;
    for (let high = this.ticks.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.ticks[middle] <= tick) low = middle + 1;
      else high = middle;
    }
    return low ? this.values[low - 1] : undefined;
  }
}

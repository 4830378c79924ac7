// A map on one tick: how each of its cells looks and collides.
import { Layout } from "./layout.js";
import { cellColour, cssColour } from "./palette.js";
import { readPolicy } from "./spelling.js";

/** @import { Owner } from "./owner.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Policy } from "./spelling.js" */
/** @typedef {{tile: string, policy: Policy, isBlank: boolean, css: string, pixel: number}} Look */

const LAYERS = ["tile", "override", "flip"];

/** For each word of one grid, its index in another, or -1. @param {Grid} from @param {Grid} to */
function translation(from, to) {
  return from.words.map((word) => to.indices.get(word) ?? -1);
}

export class Cells {
  /** By the indices of the override and the tile. @type {Look[][]} */
  #looks = [];

  /** @param {Owner} map @param {number} tick */
  constructor(map, tick) {
    this.map = map;
    this.tick = tick;
    this.layout = new Layout(map, tick);
    this.grids = LAYERS.map((layer) => map.grid(layer).seek(tick));
    const isOn = (/** @type {string} */ key) => map.value(key, tick) === "true";
    this.collides = isOn("enabled") && isOn("collision_enabled") && this.layout.isSquare;
    this.isDrawn = isOn("enabled") && isOn("visible");
  }

  /** The policy that holds, as it is spelt. @param {string} tile @param {string} override */
  policy(tile, override) {
    const keys = tile === "null" ? [] : [`collision.${tile}`, "collision.all"];
    return [override, ...keys.map((key) => this.map.value(key, this.tick))].find((it) => it !== "inherit") ?? "none";
  }

  /** @param {number} tileIndex @param {number} overrideIndex @returns {Look} */
  look(tileIndex, overrideIndex) {
    return ((this.#looks[overrideIndex] ??= [])[tileIndex] ??= this.#makeLook(tileIndex, overrideIndex));
  }

  /** @param {number} tileIndex @param {number} overrideIndex @returns {Look} */
  #makeLook(tileIndex, overrideIndex) {
    const tile = this.grids[0].words[tileIndex];
    const policy = readPolicy(this.collides ? this.policy(tile, this.grids[1].words[overrideIndex]) : "none");
    const colour = cellColour(tile, policy.response);
    const [pixel] = new Int32Array(Uint8Array.from(colour).buffer);
    return { tile, policy, isBlank: colour[3] === 0, css: cssColour(colour), pixel };
  }

  /** Visits every `stride`th cell of a range, each way.
   * @param {import("./grid.js").Range} range @param {number} stride
   * @param {(x: number, y: number, look: Look) => void} visit */
  scan({ left, top, right, bottom }, stride, visit) {
    const first = this.layout.range.left;
    for (let y = top; y < bottom; y += stride) {
      const [tiles, overrides] = this.grids.map((grid) => grid.rows.get(y));
      for (let x = left; x < right; x += stride)
        visit(x, y, this.look(tiles ? tiles[x - first] : 0, overrides ? overrides[x - first] : 0));
    }
  }

  /** Equal for two ticks of a map on which its cells look the same. */
  version() {
    const keys = [...this.map.fields.keys()].filter((key) => key.startsWith("collision."));
    const policies = keys.map((key) => this.map.value(key, this.tick));
    return [this.map.born, this.collides, ...this.grids.map((grid) => grid.applied), ...policies].join();
  }

  /** Visits the cells that both maps have and that differ, until `visit` returns false.
   * @param {Cells} other @param {(x: number, y: number, layer: string) => boolean} visit */
  compare(other, visit) {
    const [mine, theirs] = [this.layout.range, other.layout.range];
    const [left, right] = [Math.max(mine.left, theirs.left), Math.min(mine.right, theirs.right)];
    for (const [i, grid] of this.grids.entries()) {
      const across = translation(grid, other.grids[i]);
      for (let y = Math.max(mine.top, theirs.top); y < Math.min(mine.bottom, theirs.bottom); y++) {
        const [a, b] = [grid.rows.get(y), other.grids[i].rows.get(y)];
        for (let x = left; (a || b) && x < right; x++) {
          const differs = across[a ? a[x - mine.left] : 0] !== (b ? b[x - theirs.left] : 0);
          if (differs && !visit(x, y, LAYERS[i])) return;
        }
      }
    }
  }
}

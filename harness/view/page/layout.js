// Where a map's cells lie. In every geometry, a cell's anchor is a linear function of its column and row.

/** @import { Owner } from "./owner.js" */
/** @import { Range } from "./grid.js" */
/** @typedef {number[]} Point */
/** A part of the world. @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const HALF_ROOT3 = Math.sqrt(3) / 2;
const HEX_CORNERS = [[0, -1], [HALF_ROOT3, -0.5], [HALF_ROOT3, 0.5], [0, 1], [-HALF_ROOT3, 0.5], [-HALF_ROOT3, -0.5]];

/** In units of the tile's size or the radius. `outlines` has the corners of even and odd cells, and `patch` is where
 * the parallelogram that stands for a cell from afar begins, in cells.
 * @type {Record<string, {column: Point, row: Point, patch: Point, outlines: Point[][]}>} */
const GEOMETRIES = {
  square: { column: [1, 0], row: [0, 1], patch: [0, 0], outlines: [[[0, 0], [1, 0], [1, 1], [0, 1]]] },
  hex_pointy: { column: [2 * HALF_ROOT3, 0], row: [HALF_ROOT3, 1.5], patch: [-0.5, -0.5], outlines: [HEX_CORNERS] },
  hex_flat: {
    column: [1.5, HALF_ROOT3],
    row: [0, 2 * HALF_ROOT3],
    patch: [-0.5, -0.5],
    outlines: [HEX_CORNERS.map(([x, y]) => [-y, x])],
  },
  triangle: {
    column: [0.5, 0],
    row: [0, 1],
    patch: [0.5, 0],
    outlines: [[[0.5, 0], [1, 1], [0, 1]], [[0, 0], [1, 0], [0.5, 1]]],
  },
};

/** @param {Point[]} points @returns {Box} */
export function boxAround(points) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  return box;
}

/** Clockwise. @param {Box} box @returns {Point[]} */
export function cornersOf({ left, top, right, bottom }) {
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

/** @param {Point[]} corners of a convex polygon, clockwise @param {Point} point */
function encloses(corners, [x, y]) {
  return corners.every(([ax, ay], i) => {
    const [bx, by] = corners[(i + 1) % corners.length];
    return (bx - ax) * (y - ay) >= (by - ay) * (x - ax);
  });
}

export class Layout {
  /** @param {Owner} map @param {number} tick */
  constructor(map, tick) {
    const name = String(map.value("geometry", tick));
    const { column, row, patch, outlines } = GEOMETRIES[name];
    const keys = name.startsWith("hex") ? ["radius", "radius"] : ["tile_width", "tile_height"];
    const [width, height] = keys.map((key) => map.number(key, tick));
    const scaled = (/** @type {Point} */ [x, y]) => [x * width, y * height];
    this.isSquare = name === "square";
    this.size = [width, height];
    this.origin = [map.number("x", tick), map.number("y", tick)];
    this.column = scaled(column);
    this.row = scaled(row);
    this.patch = patch;
    this.outlines = outlines.map((outline) => outline.map(scaled));
    this.range = map.range();
    this.cellArea = this.column[0] * this.row[1];
  }

  /** @param {number} x @param {number} y @returns {Point} */
  anchor(x, y) {
    const { origin, column, row } = this;
    return [origin[0] + x * column[0] + y * row[0], origin[1] + x * column[1] + y * row[1]];
  }

  /** @param {number} x @param {number} y @returns {Point[]} */
  corners(x, y) {
    const [left, top] = this.anchor(x, y);
    return this.outlines[(x + y) & (this.outlines.length - 1)].map(([dx, dy]) => [left + dx, top + dy]);
  }

  /** The corners of the map's four corner cells. */
  extremes() {
    const { left, top, right, bottom } = this.range;
    return cornersOf({ left, top, right: right - 1, bottom: bottom - 1 }).flatMap(([x, y]) => this.corners(x, y));
  }

  /** The map's cells that may overlap a box. @param {Box} box @returns {Range} */
  cellsIn(box) {
    const { origin, column, row, cellArea, range } = this;
    const cells = boxAround(
      cornersOf(box)
        .map(([x, y]) => [x - origin[0], y - origin[1]])
        .map(([x, y]) => [(x * row[1] - y * row[0]) / cellArea, (y * column[0] - x * column[1]) / cellArea]),
    );
    const margin = this.isSquare ? 0 : 1;
    return {
      left: Math.max(range.left, Math.floor(cells.left) - margin),
      top: Math.max(range.top, Math.floor(cells.top) - margin),
      right: Math.min(range.right, Math.floor(cells.right) + 1 + margin),
      bottom: Math.min(range.bottom, Math.floor(cells.bottom) + 1 + margin),
    };
  }

  /** @param {Point} point @returns {Point | undefined} */
  cellAt(point) {
    const { left, top, right, bottom } = this.cellsIn(boxAround([point]));
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) if (encloses(this.corners(x, y), point)) return [x, y];
    return undefined;
  }
}

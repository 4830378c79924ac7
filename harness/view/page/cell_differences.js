// The cells in which a map differs from its ghost. Finding them reads the whole map, so they are kept until an edit.
import { Cells } from "./cells.js";

/** @import { Owner } from "./owner.js" */
/** @typedef {{x: number, y: number, layer: string}} DifferingCell */

const MOST_CELLS = 5000;

/** @type {WeakMap<Owner, {version: string, cells: DifferingCell[]}>} */
const cellDifferences = new WeakMap();

/** The first few thousand. @param {Owner} map @param {Owner} ghost @param {number} tick */
export function differingCells(map, ghost, tick) {
  const [mine, theirs] = [new Cells(map, tick), new Cells(ghost, tick)];
  const version = `${mine.version()};${theirs.version()}`;
  let known = cellDifferences.get(map);
  if (known?.version !== version) {
    /** @type {DifferingCell[]} */
    const cells = [];
    mine.compare(theirs, (x, y, layer) => cells.push({ x, y, layer }) < MOST_CELLS);
    cellDifferences.set(map, (known = { version, cells }));
  }
  return known.cells;
}

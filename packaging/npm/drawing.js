// What a frontend draws, read from the structs of <takt/view.h> and <takt/map.h>.
import { ONE } from "./core.js";
import { inUnits } from "./values.js";

/** @typedef {import("./core.js").Core} Core */
/** @typedef {import("./values.js").Values} Values */
/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */

/**
 * What the last step found to redraw in one map.
 * @typedef {object} MapView
 * @property {number} id the same as its drawable's
 * @property {string} name
 * @property {Rect} range the cells that overlap the camera
 * @property {boolean} redrawAll the range is new, so draw all of it
 * @property {number[][]} cells otherwise, each [x, y] in it that was edited
 * @property {number[]} animated the tiles whose animation moved to another frame
 */

/**
 * A map or an actor, as it is to be drawn.
 * @typedef {object} Drawable
 * @property {number} id no other map or actor of the world has it, then or later
 * @property {number} slot
 * @property {boolean} isMap
 * @property {number} x
 * @property {number} y
 * @property {number} rotation in radians
 * @property {number} scale
 * @property {number} alpha
 * @property {number | null} frame of an actor's clip
 * @property {string | null} sheet
 * @property {string | null} className
 */

/**
 * @typedef {object} Sheet
 * @property {string} image
 * @property {number} frameCount 0 if unknown
 * @property {number} frameWidth
 * @property {number} frameHeight
 * @property {Rect[] | null} rects of each frame, unless the sheet is a grid
 * @property {Map<string, number>} names
 */

/** Where each member lies among the `size` words that `poses()` has for a drawable. */
export const POSE = Object.freeze({
  actorSlot: 0, actorId: 1, mapSlot: 2, mapId: 3, x: 4, y: 5, rotation: 6, scale: 7, alpha: 8, frame: 9, size: 12,
});
const SHEET = 10;
const CLASS = 11;

/** A cell's content is `empty`, or a tile under `mask` with any of the other bits. */
export const TILE = Object.freeze({
  empty: -1, mask: (1 << 27) - 1, flipX: 1 << 27, flipY: 2 << 27, flipDiagonal: 4 << 27, hexTurn: 8 << 27,
});

/** @param {number[]} thousandths @returns {Rect} */
export function rectOf(thousandths) {
  const [x, y, width, height] = inUnits(thousandths);
  return { x, y, width, height };
}

/**
 * Leaves out a map that ended after the step, as when a button's rule enters a scene.
 * @param {Core} core @param {number} world @param {Values} values @returns {MapView[]}
 */
export function readView(core, world, values) {
  core.check(core.c.takt_world_view(world, core.out));
  const [maps, count] = core.read(core.out, 2);
  return core
    .structs(maps, count, 11)
    .filter(([slot, id]) => core.c.takt_map_alive(world, core.struct(slot, id)))
    .map(([slot, id, x, y, width, height, redrawAll, cells, cellCount, animated, animatedCount]) => ({
      id,
      name: values.mapName(slot, id),
      range: { x, y, width, height },
      redrawAll: (redrawAll & 0xff) !== 0,
      cells: core.structs(cells, cellCount, 2),
      animated: core.read(animated, animatedCount),
    }));
}

/** @param {Core} core @param {number} world */
export function readPoses(core, world) {
  core.check(core.c.takt_world_drawables(world, core.out));
  const [items, count] = core.read(core.out, 2);
  return core.words(items, count * POSE.size);
}

/** @param {Int32Array} words @param {Values} values */
export function drawablesOf(words, values) {
  /** @type {Drawable[]} */
  const drawables = [];
  for (let at = 0; at < words.length; at += POSE.size) {
    const isMap = words[at + POSE.mapId] !== 0;
    drawables.push({
      id: words[at + (isMap ? POSE.mapId : POSE.actorId)],
      slot: words[at + (isMap ? POSE.mapSlot : POSE.actorSlot)],
      isMap,
      x: words[at + POSE.x] / ONE,
      y: words[at + POSE.y] / ONE,
      rotation: words[at + POSE.rotation] / ONE,
      scale: words[at + POSE.scale] / ONE,
      alpha: words[at + POSE.alpha] / ONE,
      frame: words[at + POSE.frame] < 0 ? null : words[at + POSE.frame],
      sheet: values.text(words[at + SHEET]),
      className: values.text(words[at + CLASS]),
    });
  }
  return drawables;
}

/** The words of a map's id. @param {Core} core @param {number} world @param {string} name */
export function findMap(core, world, name) {
  core.withText(name, (text) => core.c.takt_map_find(core.out, world, text));
  return core.read(core.out, 2);
}

/** @param {Core} core @param {number} world @param {string} name @param {Rect} range */
export function readTiles(core, world, name, { x, y, width, height }) {
  if ([x, y, width, height].some((number) => number !== (number | 0)) || width < 0 || height < 0)
    throw new RangeError("a range of cells needs whole numbers, and no negative size");
  const map = findMap(core, world, name);
  return core.withBlock(4 * width * height, (contents) => {
    for (let row = 0; row < height; row++) {
      const ids = core.struct(...map, x, y + row);
      core.check(core.c.takt_map_get_row(world, ids, ids + 8, width, contents + 4 * width * row), name);
    }
    return core.words(contents, width * height).slice();
  });
}

/** @param {Core} core @param {number} world @param {string} name @returns {Sheet} */
export function readSheet(core, world, name) {
  core.withText(name, (text) => core.check(core.c.takt_sheet_get(world, text, core.out), name));
  const [frameCount, width, height, rects, names, nameCount, image] = core.read(core.out, 7);
  return {
    image: core.text(image),
    frameCount,
    frameWidth: width / ONE,
    frameHeight: height / ONE,
    rects: rects ? core.structs(rects, frameCount, 4).map(rectOf) : null,
    names: new Map(core.structs(names, nameCount, 2).map(([text, frame]) => [core.text(text), frame])),
  };
}

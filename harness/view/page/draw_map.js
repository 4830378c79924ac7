// Draws a map: cell by cell from close by, and from afar as a picture with at most one pixel for each cell.
import { INK, SMALL_FONT, cellColour, cssColour } from "./palette.js";
import { cornersOf } from "./layout.js";

/** @import { Cells, Look } from "./cells.js" */
/** @import { Range } from "./grid.js" */
/** @import { Point } from "./layout.js" */
/** @import { Frame } from "./stage.js" */
/** @typedef {{version: string, range: Range, stride: number, canvas: HTMLCanvasElement}} Picture */

const MOST_DRAWN_CELLS = 12000;
/** Across more cells than this, a picture skips those that are too small to see. */
const PICTURE_SIDE = 1024;
const GRID_PIXELS = 12;
const LABEL_PIXELS = 44;
const HIDDEN_ALPHA = 0.3;

/** @type {WeakMap<object, Picture>} */
const pictures = new WeakMap();

/** @param {Range} outer @param {Range} inner */
function contains(outer, { left, top, right, bottom }) {
  return outer.left <= left && outer.top <= top && outer.right >= right && outer.bottom >= bottom;
}

/** @param {Cells} cells @param {Picture} picture */
function paintPicture(cells, { range, stride, canvas }) {
  canvas.width = Math.ceil((range.right - range.left) / stride);
  canvas.height = Math.ceil((range.bottom - range.top) / stride);
  const image = new ImageData(canvas.width, canvas.height);
  const pixels = new Int32Array(image.data.buffer);
  let at = 0;
  cells.scan(range, stride, (_x, _y, look) => void (pixels[at++] = look.pixel));
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** A picture of at least the cells that are seen. It has a margin, so that most pans keep it.
 * @param {Cells} cells @param {Range} seen @param {number} pixels a cell's width */
function pictureOf(cells, seen, pixels) {
  const all = cells.layout.range;
  const side = Math.max(seen.right - seen.left, seen.bottom - seen.top);
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(Math.min(side / PICTURE_SIDE, 1 / pixels))));
  const version = `${stride};${cells.version()}`;
  const old = pictures.get(cells.map);
  if (old?.version === version && contains(old.range, seen)) return old;
  const margin = side / 2 + stride;
  const grown = (/** @type {number} */ edge, /** @type {number} */ way) =>
    Math.round((edge + way * margin) / stride) * stride;
  const range = {
    left: Math.max(all.left, grown(seen.left, -1)),
    top: Math.max(all.top, grown(seen.top, -1)),
    right: Math.min(all.right, grown(seen.right, 1)),
    bottom: Math.min(all.bottom, grown(seen.bottom, 1)),
  };
  const picture = { version, range, stride, canvas: old?.canvas ?? document.createElement("canvas") };
  paintPicture(cells, picture);
  pictures.set(cells.map, picture);
  return picture;
}

/** @param {Frame} frame @param {Cells} cells @param {Picture} picture */
function drawPicture({ context, view }, { layout }, { range, stride, canvas }) {
  const [x, y] = view.toScreen(layout.anchor(range.left + layout.patch[0], range.top + layout.patch[1]));
  const [a, b, c, d] = [...layout.column, ...layout.row].map((length) => length * stride * view.scale);
  context.save();
  context.transform(a, b, c, d, x, y);
  context.imageSmoothingEnabled = a * devicePixelRatio < 2;
  context.drawImage(canvas, 0, 0);
  context.restore();
}

/** Where a point of a tile's shapes lies in a cell. @param {Cells} cells @param {number} x @param {number} y */
function placer({ layout, grids }, x, y) {
  const flip = Number(grids[2].word(x, y));
  const [[left, top], [width, height]] = [layout.anchor(x, y), layout.size];
  return (/** @type {Point} */ point) => {
    const [dx, dy] = flip & 4 ? [(point[1] * width) / height, (point[0] * height) / width] : point;
    return [left + (flip & 1 ? width - dx : dx), top + (flip & 2 ? height - dy : dy)];
  };
}

/** @param {Frame} frame @param {Cells} cells @param {number} x @param {number} y @param {Look} look */
function drawCell({ context, view }, cells, x, y, { policy, css }) {
  const { layout } = cells;
  context.fillStyle = css;
  if (policy.shapes || !layout.isSquare) {
    context.beginPath();
    if (policy.shapes) view.addShapes(context, policy.shapes, placer(cells, x, y));
    else view.addPolygon(context, layout.corners(x, y));
    return context.fill();
  }
  // Whole pixels leave no seams between neighbours.
  const snap = (/** @type {number} */ length) => Math.round(length * devicePixelRatio) / devicePixelRatio;
  const [left, top] = view.toScreen(layout.anchor(x, y));
  const [right, bottom] = view.toScreen(layout.anchor(x + 1, y + 1));
  const height = (snap(bottom) - snap(top)) / (policy.response === "one_way" ? 4 : 1);
  context.fillRect(snap(left), snap(top), snap(right) - snap(left), height);
}

/** @param {Frame} frame @param {Cells} cells @param {Range} range */
function drawGrid({ context, view }, cells, range) {
  const { layout } = cells;
  const { left, top, right, bottom } = range;
  const stroke = (/** @type {Point[]} */ points) => {
    context.beginPath();
    view.addLine(context, points);
    context.stroke();
  };
  context.strokeStyle = layout.isSquare ? "#ffffff0a" : "#ffffff1c";
  if (!layout.isSquare)
    return cells.scan(range, 1, (x, y) => stroke([...layout.corners(x, y), layout.corners(x, y)[0]]));
  for (let x = left; x <= right; x++) stroke([layout.anchor(x, top), layout.anchor(x, bottom)]);
  for (let y = top; y <= bottom; y++) stroke([layout.anchor(left, y), layout.anchor(right, y)]);
}

/** Only cells that collide are named, as those of several maps would cover each other.
 * @param {Frame} frame @param {Cells} cells @param {Range} range @param {number} pixels a cell's width */
function drawTileNames({ context, view, player }, cells, range, pixels) {
  const { layout } = cells;
  Object.assign(context, { font: SMALL_FONT, textAlign: "center", textBaseline: "middle", fillStyle: "#ffffff70" });
  cells.scan(range, 1, (x, y, { tile, policy }) => {
    if (tile === "null" || policy.response === "none") return;
    const [centreX, centreY] = view.toScreen(layout.anchor(x + 0.5, y + 0.5));
    context.fillText(player.tileName(cells.map, tile) ?? tile, centreX, centreY, pixels - 4);
  });
}

/** @param {Frame} frame @param {Cells} cells */
function drawBorder({ context, view, tick }, { layout, map, collides }) {
  const isWalled = collides && map.value("outside", tick) === "solid";
  context.strokeStyle = isWalled ? cssColour(cellColour("0", "solid")) : INK.line;
  context.lineWidth = isWalled ? 3 : 1;
  context.beginPath();
  view.addPolygon(context, cornersOf(layout.range).map(([x, y]) => layout.anchor(x, y)));
  context.stroke();
}

/** @param {Frame} frame @param {Cells} cells */
export function drawMap(frame, cells) {
  const { context, view } = frame;
  const range = cells.layout.cellsIn(view.visible());
  const [columns, rows] = [range.right - range.left, range.bottom - range.top];
  if (columns <= 0 || rows <= 0) return;
  const pixels = Math.sqrt(cells.layout.cellArea) * view.scale;
  context.save();
  context.globalAlpha = cells.isDrawn ? 1 : HIDDEN_ALPHA;
  if (columns * rows > MOST_DRAWN_CELLS / (cells.layout.isSquare ? 1 : 3)) {
    drawPicture(frame, cells, pictureOf(cells, range, pixels));
  } else {
    cells.scan(range, 1, (x, y, look) => look.isBlank || drawCell(frame, cells, x, y, look));
    if (pixels >= GRID_PIXELS) drawGrid(frame, cells, range);
    if (pixels >= LABEL_PIXELS && frame.player.switches.names) drawTileNames(frame, cells, range, pixels);
  }
  if (cells.layout.isSquare) drawBorder(frame, cells);
  context.restore();
}

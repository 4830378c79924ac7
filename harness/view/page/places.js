// From paths to places in the world, and back.
import { Figure } from "./figure.js";
import { Layout, boxAround, cornersOf } from "./layout.js";
import { readCellKey, splitPath } from "./spelling.js";

/** @import { Box, Point } from "./layout.js" */
/** @import { Run } from "./run.js" */

/** Undefined while the run does not use it. @param {Run} run @param {number} tick @returns {Box | undefined} */
export function cameraBox({ world }, tick) {
  const [x, y, width, height, zoom] = ["x", "y", "width", "height", "zoom"].map((key) =>
    world.number(`camera.${key}`, tick),
  );
  if (!x && !y && !width && !height) return undefined;
  const [dx, dy] = [width / zoom / 2, height / zoom / 2];
  return { left: x - dx, top: y - dy, right: x + dx, bottom: y + dy };
}

/** The box around the actor, map or cell that a path names.
 * @param {Run} run @param {string} path @param {number} tick */
export function extentOf(run, path, tick) {
  const { kind, owner: ownerPath, key } = splitPath(path);
  const owner = kind && run.find(ownerPath, tick);
  if (!owner) return undefined;
  if (kind === "actors") return new Figure(owner, tick).box;
  const [layout, cell] = [new Layout(owner, tick), readCellKey(key)];
  return boxAround(cell ? layout.corners(cell.x, cell.y) : layout.extremes());
}

/** Around the maps and actors; without maps, around the camera too.
 * @param {Run} run @param {number} tick @returns {Box} */
export function worldExtent(run, tick) {
  const camera = cameraBox(run, tick);
  const points = [
    ...run.living("maps", tick).flatMap((map) => new Layout(map, tick).extremes()),
    ...run.living("actors", tick).flatMap((actor) => cornersOf(new Figure(actor, tick).box)),
  ];
  if (camera && !run.living("maps", tick).length) points.push(...cornersOf(camera));
  return boxAround(points.length ? points : [[0, 0]]);
}

/** The path of the topmost actor within `reach` of a point, or else of a cell there, or "".
 * @param {Run} run @param {Point} point @param {number} reach @param {number} tick */
export function pathAt(run, point, reach, tick) {
  const figures = run.inDrawOrder("actors", tick).map((actor) => new Figure(actor, tick));
  const spot = boxAround([point]);
  const figure = figures.findLast((it) => it.overlaps(spot, 0)) ?? figures.findLast((it) => it.overlaps(spot, reach));
  if (figure) return figure.actor.path;
  const cells = run.inDrawOrder("maps", tick).flatMap((map) => {
    const cell = new Layout(map, tick).cellAt(point);
    return cell ? [{ map, key: `tile.${cell.join(".")}` }] : [];
  });
  const cell = cells.findLast(({ map, key }) => map.value(key, tick) !== "null") ?? cells.at(-1);
  return cell ? cell.map.pathOf(cell.key) : "";
}

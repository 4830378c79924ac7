// Draws one tick of the world: maps, ghosts, actors, the camera and the selection.
import { differingCells } from "./cell_differences.js";
import { Cells } from "./cells.js";
import { sizedContext } from "./dom.js";
import { drawActor, drawContacts, drawName, drawTrail, isDot } from "./draw_actor.js";
import { drawMap } from "./draw_map.js";
import { Figure } from "./figure.js";
import { Layout, boxAround, cornersOf } from "./layout.js";
import { INK, SMALL_FONT } from "./palette.js";
import { cameraBox, extentOf } from "./places.js";

/** @import { Box } from "./layout.js" */
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */
/**
 * @typedef {object} Frame
 * @property {CanvasRenderingContext2D} context
 * @property {Player} player
 * @property {import("./viewport.js").Viewport} view
 * @property {number} tick
 * @property {Map<string, Cells>} maps by name, back to front
 */

const MOST_NAMES = 40;
/** How far outside the stage, in pixels, an actor's speed or pose may still reach into it. */
const REACH_PIXELS = 200;
const DASHES = [5, 4];

/** @param {Frame} frame @param {Box} box @param {string} colour @param {number} margin in pixels */
function strokeBox({ context, view }, box, colour, margin = 0) {
  // A dashed line takes time by its length, so what lies far outside is cut off.
  const clamp = (/** @type {number} */ at, /** @type {number} */ end) => Math.min(end + 20, Math.max(-20, at));
  const [[left, top], , [right, bottom]] = cornersOf(box)
    .map((corner) => view.toScreen(corner))
    .map(([x, y]) => [clamp(x, view.width), clamp(y, view.height)]);
  context.strokeStyle = colour;
  context.strokeRect(left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin);
}

/** @param {Frame} frame @param {Run} run */
function visibleFigures({ view, tick }, run) {
  const visible = view.visible();
  const figures = run.inDrawOrder("actors", tick).map((actor) => new Figure(actor, tick));
  return figures.filter((figure) => figure.overlaps(visible, REACH_PIXELS / view.scale));
}

/** @param {Frame} frame @param {Run} ghost */
function drawGhostMaps(frame, ghost) {
  const { context, view, tick, maps } = frame;
  context.fillStyle = `${INK.ghost}55`;
  context.strokeStyle = INK.ghost;
  for (const map of ghost.living("maps", tick)) {
    const [layout, own] = [new Layout(map, tick), maps.get(map.name)];
    const extremes = layout.extremes();
    if (String(extremes) !== String(own?.layout.extremes())) strokeBox(frame, boxAround(extremes), INK.ghost);
    for (const { x, y } of own ? differingCells(own.map, map, tick) : []) {
      context.beginPath();
      view.addPolygon(context, layout.corners(x, y));
      context.fill();
      context.stroke();
    }
  }
}

/** A ghost that its actor hides is left out. @param {Frame} frame @param {Run} ghost */
function drawGhosts(frame, ghost) {
  const { player, tick } = frame;
  drawGhostMaps(frame, ghost);
  for (const figure of visibleFigures(frame, ghost)) {
    const own = isDot(frame, figure) ? undefined : player.now.find(figure.actor.path, tick);
    if (!own || !figure.covers(new Figure(own, tick))) drawActor(frame, figure, true);
  }
}

/** @param {Frame} frame @param {Run | undefined} ghost */
function drawCameras(frame, ghost) {
  const { context, view, player, tick } = frame;
  const [box, ghostBox] = [cameraBox(player.now, tick), ghost && cameraBox(ghost, tick)];
  const [left, top, width, height] = ["x", "y", "width", "height"].map((key) =>
    player.now.world.number(`camera.bounds.${key}`, tick),
  );
  context.setLineDash(DASHES);
  if (width && height) strokeBox(frame, { left, top, right: left + width, bottom: top + height }, `${INK.camera}40`);
  if (ghostBox && JSON.stringify(ghostBox) !== JSON.stringify(box)) strokeBox(frame, ghostBox, `${INK.ghost}a0`);
  if (box) {
    strokeBox(frame, box, `${INK.camera}b0`, box.left === box.right ? 4 : 0);
    const [x, y] = view.toScreen([box.left, box.top]);
    Object.assign(context, { font: SMALL_FONT, textAlign: "left", textBaseline: "top", fillStyle: INK.camera });
    context.fillText("camera", x + 6, y + 5);
  }
  context.setLineDash([]);
}

/** @param {Frame} frame @param {Run | undefined} ghost */
function drawActors(frame, ghost) {
  const { player } = frame;
  const chosen = player.chosenOwner();
  const figures = visibleFigures(frame, player.now);
  const namesAll = player.switches.names && figures.length <= MOST_NAMES;
  if (ghost) drawTrail(frame, ghost, chosen, INK.ghost);
  drawTrail(frame, player.now, chosen, INK.dynamic);
  for (const figure of figures) if (player.switches.contacts && !isDot(frame, figure)) drawContacts(frame, figure);
  for (const figure of figures)
    if (figure.actor.path === chosen || namesAll) drawName(frame, figure);
  for (const figure of figures) drawActor(frame, figure, false);
}

/** @param {HTMLCanvasElement} canvas @param {Player} player */
export function drawStage(canvas, player) {
  const { view, tick, switches } = player;
  const context = sizedContext(canvas, view.width, view.height);
  const maps = new Map(player.now.inDrawOrder("maps", tick).map((map) => [map.name, new Cells(map, tick)]));
  const frame = { context, player, view, tick, maps };
  const ghost = switches.ghosts ? player.ghostState() : undefined;
  context.fillStyle = INK.void;
  context.fillRect(0, 0, view.width, view.height);
  for (const cells of maps.values()) drawMap(frame, cells);
  if (ghost && player.differsOn(tick)) drawGhosts(frame, ghost);
  drawActors(frame, ghost);
  if (switches.camera) drawCameras(frame, ghost);
  const selection = extentOf(player.now, player.path, tick);
  if (selection) strokeBox(frame, selection, "#fff", 3);
}

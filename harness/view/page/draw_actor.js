// Draws actors: bodies, poses, speeds, names, contacts and trails.
import { Figure, POSE_SIZE } from "./figure.js";
import { INK, SMALL_FONT } from "./palette.js";
import { readShapes, readText } from "./spelling.js";

/** @import { Run } from "./run.js" */
/** @import { Frame } from "./stage.js" */

/** A smaller actor is a dot. */
const DOT_PIXELS = 3;
/** A speed is drawn as the way that it covers in this time. */
const SPEED_SECONDS = 0.15;
const TRAIL_TICKS = 90;

/** @param {Frame} frame @param {Figure} figure */
export function isDot({ view }, { box }) {
  return Math.max(box.right - box.left, box.bottom - box.top) * view.scale < DOT_PIXELS;
}

/** @param {Figure} figure */
function colourOf({ actor, tick, kind, hasBody }) {
  if (!hasBody) return INK.pose;
  if (actor.value("stuck", tick) === "true") return INK.bad;
  if (actor.value("response", tick) === "trigger") return INK.trigger;
  return INK[/** @type {"dynamic" | "kinematic" | "static"} */ (kind)];
}

/** @param {Frame} frame @param {Figure} figure @param {number} fill its opacity */
function drawBody({ context, view }, { actor, tick, kind, box, centre }, fill) {
  const shapes = kind === "dynamic" ? undefined : readShapes(actor.value("shapes", tick));
  const radius = actor.number("radius", tick);
  const [x, y] = view.toScreen(radius ? centre : [box.left, box.top]);
  const [width, height] = [(box.right - box.left) * view.scale, (box.bottom - box.top) * view.scale];
  context.beginPath();
  if (shapes) view.addShapes(context, shapes, (point) => [box.left + point[0], box.top + point[1]]);
  else if (radius) context.arc(x, y, radius * view.scale, 0, 2 * Math.PI);
  else context.rect(x, y, width, height);
  const isOneWay = actor.value("response", tick) === "one_way";
  context.globalAlpha = isOneWay ? fill / 3 : fill;
  context.fill();
  context.globalAlpha = 1;
  context.stroke();
  if (isOneWay && !shapes && !radius) context.fillRect(x, y, width, Math.min(height, 3));
}

/** A square about the pose's position, with a line to its top. @param {Frame} frame @param {Figure} figure */
function drawPose({ context, view }, figure) {
  const { x, y, rotation, scale, alpha } = figure.pose();
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)].map((part) => (part * scale * POSE_SIZE) / 2);
  const place = (/** @type {number[]} */ [dx, dy]) => [x + dx * cos - dy * sin, y + dx * sin + dy * cos];
  context.beginPath();
  view.addPolygon(context, [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(place));
  context.globalAlpha = alpha * 0.55;
  context.fill();
  view.addLine(context, [[0, 0], [0, -1.6]].map(place));
  context.globalAlpha = 0.4 + alpha * 0.6;
  context.stroke();
  context.globalAlpha = 1;
}

/** @param {Frame} frame @param {Figure} figure */
function drawSpeed({ context, view }, { actor, tick, centre }) {
  const [vx, vy] = [actor.number("vx", tick), actor.number("vy", tick)];
  if (!vx && !vy) return;
  context.beginPath();
  view.addLine(context, [centre, [centre[0] + vx * SPEED_SECONDS, centre[1] + vy * SPEED_SECONDS]]);
  context.stroke();
}

/** @param {Frame} frame @param {Figure} figure @param {boolean} isGhost */
export function drawActor(frame, figure, isGhost) {
  const { context, view } = frame;
  const colour = (context.fillStyle = isGhost ? INK.ghost : colourOf(figure));
  if (isDot(frame, figure)) {
    const [x, y] = view.toScreen(figure.centre);
    return context.fillRect(Math.round(x - DOT_PIXELS / 2), Math.round(y - DOT_PIXELS / 2), DOT_PIXELS, DOT_PIXELS);
  }
  context.strokeStyle = colour;
  if (figure.hasBody) {
    drawBody(frame, figure, isGhost ? 0.16 : 0.36);
    drawSpeed(frame, figure);
  }
  if (!figure.isPosed()) return;
  if (!isGhost) context.fillStyle = context.strokeStyle = INK.pose;
  drawPose(frame, figure);
}

/** @param {Frame} frame @param {Figure} figure */
export function drawName({ context, view }, { actor, tick, box, centre }) {
  const clip = actor.value("clip", tick);
  const text = clip === "null" ? actor.name : `${actor.name} · ${readText(clip)} ${actor.value("frame", tick)}`;
  const [x, y] = view.toScreen([centre[0], box.top]);
  Object.assign(context, { font: SMALL_FONT, textAlign: "center", textBaseline: "middle", fillStyle: "#0e1117c0" });
  const { width } = context.measureText(text);
  context.fillRect(x - width / 2 - 3, y - 22, width + 6, 15);
  context.fillStyle = INK.text;
  context.fillText(text, x, y - 14);
}

/** Outlines the cells that it touches, and draws a line to each body. @param {Frame} frame @param {Figure} figure */
export function drawContacts({ context, view, player, maps, tick }, { actor, centre }) {
  for (const { map, cell, other, response } of player.now.contacts.get(actor.name)?.at(tick) ?? []) {
    const layout = maps.get(map)?.layout;
    const partner = cell ? undefined : player.now.find(`actors.${other}`, tick);
    context.strokeStyle = response === "trigger" ? INK.trigger : INK.contact;
    context.beginPath();
    if (cell && layout) view.addPolygon(context, layout.corners(.../** @type {[number, number]} */ (JSON.parse(cell))));
    if (partner) view.addLine(context, [centre, new Figure(partner, tick).centre]);
    context.stroke();
  }
}

/** The way that an actor has come. @param {Frame} frame @param {Run} run @param {string} path @param {string} colour */
export function drawTrail({ context, view, tick }, run, path, colour) {
  const actor = run.find(path, tick);
  if (actor?.kind !== "actors") return;
  context.fillStyle = colour;
  for (let past = Math.max(actor.born, tick - TRAIL_TICKS); past < tick; past++) {
    const [x, y] = view.toScreen(new Figure(actor, past).centre);
    context.globalAlpha = 0.9 - (0.7 * (tick - past)) / TRAIL_TICKS;
    context.fillRect(x - 1, y - 1, 2, 2);
  }
  context.globalAlpha = 1;
}

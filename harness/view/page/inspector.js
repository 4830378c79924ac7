// The tables beside the stage: what differs, the paths that were asked for, and the tick's events.
import { Cells } from "./cells.js";
import { differingPaths, writtenKeys } from "./differences.js";
import { byId, fillTable } from "./dom.js";
import { readCellKey, readEvent, splitPath } from "./spelling.js";

/** @import { Row } from "./dom.js" */
/** @import { Owner } from "./owner.js" */
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */

const MOST_DIFFERENCES = 4;
const MOST_PATHS = 60;
const MOST_EVENTS = 20;
/** A longer value that both runs share is shown once. */
const LONGEST_REPEATED = 11;

/** A stored path's value; without its owner it is null, or false for `alive`.
 * @param {Run} run @param {string} path @param {number} tick */
export function valueAt(run, path, tick) {
  const { owner, key } = splitPath(path);
  return run.find(owner, tick)?.value(key, tick) ?? (key === "alive" ? "false" : "null");
}

/** @param {Player} player @param {Run} run @param {string} path @param {number} tick */
function shownValue(player, run, path, tick) {
  const { kind, owner, key } = splitPath(path);
  const value = String(valueAt(run, path, tick));
  const map = kind === "maps" && key.startsWith("tile.") && run.find(owner, tick);
  const tileName = map && player.tileName(map, value);
  return tileName ? `${value} (${tileName})` : value;
}

/** @param {Player} player @param {string} path @returns {Row} */
function pathRow(player, path, label = path) {
  const [tick, ghost] = [player.tick, player.ghostState()];
  const values = [player.now, ...(ghost ? [ghost] : [])].map((run) => shownValue(player, run, path, tick));
  const hasChanged = tick > 0 && valueAt(player.now, path, tick) !== valueAt(player.now, path, tick - 1);
  const tone = values[0] !== values.at(-1) ? "differs" : hasChanged ? "same changed" : "same";
  if (tone !== "differs" && values[0].length > LONGEST_REPEATED) values.length = 1;
  return { cells: [label, ...values], tone, path };
}

/** @param {string} text @returns {Row} */
function noteRow(text) {
  return { cells: [text], tone: "heading" };
}

/** @param {Iterable<Row>} rows @param {number} most @param {string} empty what to say if there are none */
function firstRows(rows, most, empty) {
  const taken = [];
  for (const row of rows) {
    if (taken.length === most) return [...taken, noteRow("and more")];
    taken.push(row);
  }
  return taken.length ? taken : [noteRow(empty)];
}

/** @param {Player} player @param {Row[]} rows @returns {Row[]} */
function withHeading(player, rows) {
  const cells = ["path", "now", ...(player.ghostState() ? [player.recording.facts.ghost] : [])];
  return rows[0].cells.length > 1 ? [{ cells, tone: "heading" }, ...rows] : rows;
}

/** @param {Player} player @param {Owner} map @param {{x: number, y: number}} cell @returns {Generator<Row>} */
function* cellRows(player, map, { x, y }) {
  const { left, top, right, bottom } = map.range();
  if (x < left || x >= right || y < top || y >= bottom) return yield noteRow("that cell is outside the map");
  const keys = ["tile", "flip", "override"].map((layer) => `${layer}.${x}.${y}`);
  const [tile, , override] = keys.map((key) => String(map.value(key, player.tick)));
  const ofTile = [`collision.${tile}`, "collision.all", `animation.${tile}`].filter((key) => map.fields.has(key));
  for (const key of [...keys, ...ofTile]) yield pathRow(player, map.pathOf(key), key);
  yield { cells: ["policy in force", String(new Cells(map, player.tick).policy(tile, override))] };
}

/** A whole path is shown among its owner's others, first. @param {Player} player @param {Owner} owner
 * @param {string} asked the start of a key @returns {Generator<Row>} */
function* ownerRows(player, owner, asked) {
  const keys = writtenKeys([owner, player.ghostState()?.find(owner.path, player.tick)]);
  const isWhole = keys.has(asked) || owner.defaults.names(asked);
  if (isWhole) yield pathRow(player, owner.pathOf(asked), asked);
  for (const key of owner.defaults.inTableOrder(keys))
    if (isWhole ? key !== asked : key.startsWith(asked)) yield pathRow(player, owner.pathOf(key), key);
}

/** The world's paths, the maps and the actors that hold some text. @param {Player} player @returns {Generator<Row>} */
function* searchRows(player) {
  const { now, tick, path: asked } = player;
  const holdsIt = (/** @type {string} */ path) => path.toLowerCase().includes(asked.toLowerCase());
  const keys = writtenKeys([now.world, player.ghostState()?.world]);
  if (now.world.defaults.names(asked)) keys.add(asked);
  for (const key of keys) if (holdsIt(key)) yield pathRow(player, key);
  for (const kind of /** @type {const} */ (["maps", "actors"])) {
    const [first, between, second] = kind === "maps" ? ["width", " × ", "height"] : ["x", ", ", "y"];
    for (const owner of now.living(kind, tick)) {
      const summary = () => owner.value(first, tick) + between + owner.value(second, tick);
      if (holdsIt(owner.path)) yield { cells: [owner.path, summary()], path: owner.path };
    }
  }
}

/** @param {Player} player */
function inspectorRows(player) {
  const [path, { key }] = [player.chosenOwner(), splitPath(player.path)];
  const owner = path && (player.now.find(path, player.tick) ?? player.ghostState()?.find(path, player.tick));
  if (!owner) return searchRows(player);
  const cell = owner.kind === "maps" && readCellKey(key);
  return cell ? cellRows(player, owner, cell) : ownerRows(player, owner, key);
}

/** @param {Player} player @param {Run} ghost @returns {Generator<Row>} */
function* differenceRows(player, ghost) {
  if (!player.differsOn(player.tick)) return;
  for (const path of differingPaths(player.now, ghost, player.tick)) yield pathRow(player, path);
}

/** Those of the actor in the inspector, if there is one.
 * @param {Player} player @param {Run} run @param {number} tick */
export function chosenEvents(player, run, tick) {
  const { kind, name, owner } = splitPath(player.path);
  const lines = run.events.get(tick) ?? [];
  if (kind !== "actors" || !(run.find(owner, tick) ?? run.find(owner, player.tick))) return lines;
  return lines.filter((line) => {
    if (!line.includes(" actor=")) return true;
    const { actor, other } = readEvent(line);
    return actor === name || other === name;
  });
}

/** @param {Player} player @returns {Generator<Row>} */
function* eventRows(player) {
  const ghost = player.ghostState();
  const [mine, theirs] = [player.now, ghost ?? player.now].map((run) => chosenEvents(player, run, player.tick));
  const [isMine, isTheirs] = [new Set(mine), new Set(theirs)];
  for (const line of [...mine, ...theirs.filter((it) => !isMine.has(it))]) {
    const { kind, actor } = readEvent(line);
    const side = !isMine.has(line) ? "ghost" : !isTheirs.has(line) ? "now" : "";
    const note = side && ` (${side === "now" ? side : player.recording.facts.ghost} only)`;
    const cells = [kind, line.slice(kind.length + 1) + note];
    yield { cells, tone: side && `only-${side}`, path: actor && `actors.${actor}` };
  }
}

/** @param {Player} player */
function noDifference(player) {
  const name = player.recording.facts.ghost;
  if (!player.differsOn(player.tick)) return "nothing";
  if (player.tick > (player.ghost?.lastTick ?? 0)) return `the ${name} run has ended`;
  return player.ghostState() ? "only the events" : `the hash; the ${name} trace has no fields`;
}

/** @param {Player} player */
export function showTables(player) {
  const ghost = player.ghostState();
  const differences = firstRows(ghost ? differenceRows(player, ghost) : [], MOST_DIFFERENCES, noDifference(player));
  byId("differences-panel").hidden = player.firstDifference < 0;
  fillTable("differences", withHeading(player, differences));
  const paths = firstRows(inspectorRows(player), MOST_PATHS, "no such path on this tick");
  fillTable("inspector", withHeading(player, paths));
  fillTable("events", firstRows(eventRows(player), MOST_EVENTS, "none"));
}

// What each key does. Buttons name their key, and the help is made from the same table.
import { differingPaths } from "./differences.js";
import { byId, inputById } from "./dom.js";
import { chosenEvents } from "./inspector.js";
import { TICKS_A_SECOND } from "./player.js";
import { readCellKey, splitPath } from "./spelling.js";

/** @import { Player } from "./player.js" */
/** `act` gets -1 for the first of two keys, and else 1.
 * @typedef {{keys: string[], shown: string, help: string, act: (player: Player, way: number) => void}} Binding */

const PAN_PIXELS = 80;
const ZOOM_FACTOR = 1.5;

/** @param {Player} player */
export function showFirstDifference(player) {
  if (player.firstDifference < 0) return;
  player.seek(player.firstDifference);
  const ghost = player.ghostState();
  const [path] = ghost ? differingPaths(player.now, ghost, player.tick) : [];
  if (path) player.reveal(path);
}

/** @param {Player} player */
function showNextFailure(player) {
  const { failures } = player.recording;
  const next = failures.find((tick) => Math.min(tick, player.lastTick) > player.tick);
  if (failures.length) player.seek(next ?? failures[0]);
}

/** @param {Player} player */
function goUp(player) {
  const isCell = readCellKey(splitPath(player.path).key);
  const parent = player.path.slice(0, Math.max(0, player.path.lastIndexOf(".")));
  player.path = isCell ? player.chosenOwner() : player.path === player.chosenOwner() ? "" : parent;
}

/** @param {Player} player @param {number} dx @param {number} dy */
export function panBy(player, dx, dy) {
  player.switches.follow = false;
  player.view.pan(dx, dy);
}

/** @param {string} keys with spaces between them @param {string} shown @param {string} help @param {Binding["act"]} act
 * @returns {Binding} */
function binding(keys, shown, help, act) {
  return { keys: keys === " " ? [keys] : keys.split(" "), shown, help, act };
}

/** @param {string} key @param {string} name @param {string} help */
function switchBinding(key, name, help) {
  return binding(key, key.toUpperCase(), help, ({ switches }) => (switches[name] = !switches[name]));
}

export function makeBindings() {
  const stepBy = (/** @type {number} */ ticks) => (/** @type {Player} */ player, /** @type {number} */ way) =>
    player.seek(player.tick + way * ticks);
  return [
    binding(" ", "Space", "Play or pause", (player) => player.togglePlay()),
    binding("ArrowLeft ArrowRight", "← →", "One tick", stepBy(1)),
    binding("Shift+ArrowLeft Shift+ArrowRight", "Shift ← →", "Ten ticks", stepBy(10)),
    binding("PageUp PageDown", "Page Up, Page Down", "One second", stepBy(TICKS_A_SECOND)),
    binding("Home End", "Home, End", "The first or last tick", stepBy(Infinity)),
    binding(", .", ", .", "The previous or next event", (player, way) =>
      player.seekNext(way, (tick) => chosenEvents(player, player.now, tick).length > 0),
    ),
    binding("d", "D", "The first difference", showFirstDifference),
    binding("x", "X", "The next failure", showNextFailure),
    binding("[ ]", "[ ]", "Slower or faster", (player, way) => player.changeSpeed(way)),
    binding("h l", "H L", "Pan left or right; or drag", (player, way) => panBy(player, -way * PAN_PIXELS, 0)),
    binding("k j", "K J", "Pan up or down", (player, way) => panBy(player, 0, -way * PAN_PIXELS)),
    binding("- +", "- +", "Zoom; or turn the wheel", (player, way) => player.view.zoom(ZOOM_FACTOR ** way)),
    binding("0", "0", "Fit the world in the view", (player) => player.fit()),
    switchBinding("f", "follow", "Follow the inspected actor, or else the camera"),
    switchBinding("g", "ghosts", "Show ghosts"),
    switchBinding("c", "contacts", "Show contacts"),
    switchBinding("v", "camera", "Show the camera"),
    switchBinding("n", "names", "Show names"),
    binding("/", "/", "Type a path", () => inputById("path").select()),
    binding("Escape", "Esc", "Inspect one level up", goUp),
    binding("?", "?", "This list", () => /** @type {HTMLDialogElement} */ (byId("help")).showModal()),
  ];
}

/** The key as the bindings spell it. @param {KeyboardEvent} event */
export function keyOf({ key, shiftKey }) {
  if (key === "=") return "+";
  return key.length === 1 ? key.toLowerCase() : shiftKey ? `Shift+${key}` : key;
}

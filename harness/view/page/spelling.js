// Reads paths, values and events as a trace spells them.

/** A number, or any other value still spelt. @typedef {number | string} Value */
/** @typedef {{box?: number[], polygon?: number[][]}} Shape */
/** @typedef {{response: string, shapes?: Shape[]}} Policy */
/** @typedef {"actors" | "maps" | ""} OwnerKind */

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const QUOTED_PATH = new RegExp(`^  (${QUOTED})`);
const EVENT_FIELD = new RegExp(String.raw` (\w+)=(${QUOTED}|\[[^\]]*\]|[^ ]+)`, "g");

/** @param {string} spelt @returns {Value} */
export function readValue(spelt) {
  return spelt[0] === "-" || (spelt[0] >= "0" && spelt[0] <= "9") ? Number(spelt) : spelt;
}

/** @param {Value} value @returns {string} */
export function readText(value) {
  return typeof value === "string" && value[0] === '"' ? JSON.parse(value) : String(value);
}

/** @param {string} line @returns {[path: string, spelt: string]} */
export function readChange(line) {
  const quoted = line[2] === '"' && QUOTED_PATH.exec(line);
  const end = quoted ? quoted[0].length : line.indexOf(" ", 2);
  return [quoted ? JSON.parse(quoted[1]) : line.slice(2, end), line.slice(end + " = ".length)];
}

/** "actors.hero.pose.x" has the owner "actors.hero", the name "hero" and the key "pose.x".
 * A path of the world is all key.
 * @param {string} path */
export function splitPath(path) {
  const [, kind = "", name = "", key = ""] = /^(?:(actors|maps)\.([^.]*)\.?)?(.*)$/s.exec(path) ?? [];
  return { kind: /** @type {OwnerKind} */ (kind), name, owner: kind && `${kind}.${name}`, key };
}

/** @param {string} key such as "tile.3.4" */
export function readCellKey(key) {
  const match = /^(tile|flip|override)\.(-?\d+)\.(-?\d+)$/.exec(key);
  return match && { layer: match[1], x: Number(match[2]), y: Number(match[3]) };
}

/** Calls `visit` for each run of a row such as "1*4 .*2 null", but those that stay as they are.
 * @param {string} spelt @param {number} x @param {(x: number, count: number, word: string) => void} visit */
export function readRuns(spelt, x, visit) {
  for (const [, word, count = 1] of spelt.matchAll(/(\{.*?\}(?![,\]])|[^ *]+)(?:\*(\d+))?/g)) {
    if (word !== ".") visit(x, Number(count), word);
    x += Number(count);
  }
}

/** @param {string} line without its mark */
export function readEvent(line) {
  /** @type {Record<string, string>} */
  const fields = { kind: line.split(" ", 1)[0] };
  for (const [, key, spelt] of line.matchAll(EVENT_FIELD)) fields[key] ??= readText(spelt);
  return fields;
}

/** @type {Map<Value, any>} */
const structures = new Map();

/** @param {Value} spelt which has no texts but keys and plain words */
function readStructure(spelt) {
  if (!structures.has(spelt)) structures.set(spelt, JSON.parse(String(spelt).replace(/[a-z_]+/g, '"$&"')));
  return structures.get(spelt);
}

/** @param {Value} spelt @returns {Shape[] | undefined} */
export function readShapes(spelt) {
  return spelt === "null" ? undefined : readStructure(spelt);
}

/** @param {Value} spelt @returns {Policy} */
export function readPolicy(spelt) {
  return String(spelt)[0] === "{" ? readStructure(spelt) : { response: String(spelt) };
}

// The paths in which the two runs differ on a tick.
import { differingCells } from "./cell_differences.js";

/** @import { Owner } from "./owner.js" */
/** @import { Run } from "./run.js" */

/** The keys that either owner has ever written. @param {(Owner | undefined)[]} owners */
export function writtenKeys(owners) {
  return new Set(owners.flatMap((owner) => [...(owner?.fields.keys() ?? [])]));
}

/** @param {Owner} owner @param {Owner | undefined} twin @param {number} tick @returns {Generator<string>} */
function* differencesOf(owner, twin, tick) {
  if (!twin) return yield owner.pathOf("alive");
  for (const key of writtenKeys([owner, twin]))
    if (owner.value(key, tick) !== twin.value(key, tick)) yield owner.pathOf(key);
  if (owner.kind !== "maps") return;
  for (const { x, y, layer } of differingCells(owner, twin, tick)) yield owner.pathOf(`${layer}.${x}.${y}`);
}

/** Actors come first, since the world's camera and variables mostly follow from them.
 * @param {Run} now @param {Run} ghost @param {number} tick */
export function* differingPaths(now, ghost, tick) {
  for (const kind of /** @type {const} */ (["actors", "maps", ""])) {
    for (const owner of now.living(kind, tick)) yield* differencesOf(owner, ghost.find(owner.path, tick), tick);
    for (const owner of ghost.living(kind, tick)) if (!now.find(owner.path, tick)) yield owner.pathOf("alive");
  }
}

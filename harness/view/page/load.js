// Reads what `takt view` put after the page: the facts, the report, and each run as gzipped text in base64.
import { byId } from "./dom.js";
import { Run } from "./run.js";

/**
 * @typedef {object} Facts
 * @property {string} title
 * @property {string} ghost what the other run is called
 * @property {boolean} isCut
 * @property {[sheet: string, frames: [name: string, frame: number][]][]} sheets
 * @property {[pattern: string, spelt: string][]} defaults
 */
/** @typedef {Awaited<ReturnType<typeof loadRecording>>} Recording */

/** @param {Element[]} pieces which leave the document as they are read */
function pieceStream(pieces) {
  return new ReadableStream({
    pull(controller) {
      const piece = pieces.shift();
      if (!piece) return controller.close();
      const text = atob(piece.textContent ?? "");
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      piece.remove();
      controller.enqueue(bytes);
    },
  });
}

/** @param {string} side @param {Facts} facts */
async function loadRun(side, facts) {
  const pieces = [...document.querySelectorAll(`script.${side}`)];
  if (!pieces.length) return undefined;
  const run = new Run(facts.defaults);
  const text = pieceStream(pieces).pipeThrough(new DecompressionStream("gzip")).pipeThrough(new TextDecoderStream());
  const reader = text.getReader();
  let painted = performance.now();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) run.read(line);
    if (performance.now() - painted < 250) continue;
    byId("notice").textContent = `Loading ${side === "now" ? "the run" : "the ghosts"}: tick ${run.lastTick}`;
    await new Promise((resolve) => setTimeout(resolve));
    painted = performance.now();
  }
  return run;
}

export async function loadRecording() {
  /** @type {Facts} */
  const facts = JSON.parse(byId("facts").textContent ?? "");
  const report = byId("failures").textContent ?? "";
  const now = await loadRun("now", facts);
  if (!now?.hashes.length) throw new Error("its first tick alone is too large for a player");
  const ghost = await loadRun("ghost", facts);
  const failures = [...report.matchAll(/: error: tick (\d+): /g)].map((match) => Number(match[1]));
  const tileNames = new Map(
    facts.sheets.map(([sheet, frames]) => [sheet, new Map(frames.map(([name, frame]) => [String(frame), name]))]),
  );
  return { facts, report, now, ghost, failures, tileNames };
}

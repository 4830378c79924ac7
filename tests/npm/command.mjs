// The `takt` command, which $TAKT names, as the reference for the module.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "takt-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let written = 0;

/** @param {string[]} words */
const takt = (...words) => execFileSync(process.env.TAKT ?? "takt", words, { maxBuffer: Infinity });

/** Writes a scenario, and gives its path. @param {string} text */
export function scenario(text) {
  const file = join(folder, `${written++}.yaml`);
  writeFileSync(file, text);
  return file;
}

/** @param {string} file @param {number} tick */
export const saved = (file, tick = 0) => takt("save", file, "--tick", String(tick), "-o", "-");

/** @param {string} file */
export const traced = (file) => takt("trace", file).toString();

/** @param {string} trace */
export const hashesOf = (trace) => [...trace.matchAll(/^tick \d+ (\w+)/gm)].map((match) => match[1]);
